import { capitals } from '../languages/capitals.ts';
import { hardModeMessages } from '../messages/en/hard-mode.ts';
import type { Row } from './evaluate.ts';
import type { IgnoredClue, IgnoredStrictClue } from './hard-mode.ts';
import { ignoredClue, ignoredStrictClue } from './hard-mode.ts';

/** A clue that a guess ignores. `message` is English, and fit to show to a player. */
export type Violation = IgnoredClue & { message: string };

/** The same in strict mode, which has two more kinds. */
export type StrictViolation = IgnoredStrictClue & { message: string };

export function violationOf(
  rows: readonly Row[],
  guess: string,
  isStrict: boolean,
): StrictViolation | undefined {
  const clue = (isStrict ? ignoredStrictClue : ignoredClue)(rows, guess);
  return clue && { ...clue, message: hardModeMessages.ignoredClue(clue, capitals(clue.letter)) };
}
