import { GAMES } from '../../lib/games/index.ts';
import { boardIn } from '../../lib/games/quartiles/rules/link.ts';
import { challengeIn } from '../../lib/games/wordle/rules/link.ts';
import { inEnglish } from '../../lib/messages/messages.ts';
import { LinkError, readCode } from '../../lib/sharing/code.ts';

/** Reads a link as the link dialog does, and throws what the player would read if it is bad. */
export function parseLink(text) {
  try {
    const code = readCode(GAMES, text);
    const [shared, damaged] =
      code.prefix === 'w'
        ? [challengeIn(code), inEnglish('link').damagedChallenge]
        : [boardIn(code), inEnglish('link').damagedBoard];
    if (shared) return shared;
    throw new Error(damaged);
  } catch (error) {
    throw error instanceof LinkError ? new Error(inEnglish('link').problems[error.problem]) : error;
  }
}
