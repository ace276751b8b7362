import { GAMES } from '../../lib/games/index.ts';
import { boardIn } from '../../lib/games/quartiles/rules/link.ts';
import { challengeIn } from '../../lib/games/wordle/rules/link.ts';
import { linkMessages } from '../../lib/messages/en/links.ts';
import { LinkError, readCode } from '../../lib/sharing/code.ts';

/** Reads a link as the link dialog does, and throws what the player would read if it is bad. */
export function parseLink(text) {
  try {
    const code = readCode(GAMES, text);
    const [shared, damaged] =
      code.prefix === 'w'
        ? [challengeIn(code), linkMessages.damagedChallenge]
        : [boardIn(code), linkMessages.damagedBoard];
    if (shared) return shared;
    throw new Error(damaged);
  } catch (error) {
    throw error instanceof LinkError ? new Error(linkMessages.problems[error.problem]) : error;
  }
}
