import type { Messages } from '../messages/messages.ts';
import type { IgnoredStrictClue } from './hard-mode.ts';

/** Why hard or strict mode refuses a guess. `letter` is as the player sees it. */
export function ignoredClueText(
  messages: Messages,
  clue: IgnoredStrictClue,
  letter: string,
): string {
  const t = messages('hardMode');
  switch (clue.kind) {
    case 'moved':
    case 'misplaced':
      return t[clue.kind]({ place: clue.index + 1, letter });
    case 'missing':
    case 'excess':
      return t[clue.kind]({ count: clue.count, letter });
  }
}

/** What follows the score in a shared result, such as “ (revealed, 2 hints)”. */
export function helpTakenText(messages: Messages, isRevealed: boolean, hints: number): string {
  const t = messages('guessingResult');
  const notes = [
    ...(isRevealed ? [t.revealed] : []),
    ...(hints > 0 ? [t.hintsTaken({ count: hints })] : []),
  ];
  return notes.length > 0 ? ` (${messages.list(notes)})` : '';
}
