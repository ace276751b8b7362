import { shortened } from '../messages/format.ts';
import type { Messages } from '../messages/messages.ts';
import { type GameLinkProblem, LONGEST_GAME_LINK } from './game-link.ts';

export function gameLinkProblemText(messages: Messages, problem: GameLinkProblem): string {
  const { problems } = messages('gameLink');
  return problem === 'too-long'
    ? problems[problem]({ limit: LONGEST_GAME_LINK })
    : problems[problem];
}

/** The arguments by which a message names a line of a pasted list. */
export const pastedLine = (line: number, text: string): { line: number; text: string } => ({
  line,
  text: shortened(text, 40),
});
