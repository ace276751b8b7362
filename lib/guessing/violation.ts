import { capitals } from '../languages/capitals.ts';
import { hardModeMessages } from '../messages/en/hard-mode.ts';
import type { Row } from './evaluate.ts';
import type { IgnoredClue } from './hard-mode.ts';
import { ignoredClue } from './hard-mode.ts';

/** A clue that a guess ignores. `message` is English, and fit to show to a player. */
export type Violation = IgnoredClue & { message: string };

/**
 * Hard mode: correct letters stay in place, and each revealed letter comes back at least as many
 * times as one row revealed it. Absent letters may be reused.
 */
export function hardModeViolation(rows: readonly Row[], guess: string): Violation | undefined {
  const clue = ignoredClue(rows, guess);
  return clue && { ...clue, message: hardModeMessages.ignoredClue(clue, capitals(clue.letter)) };
}
