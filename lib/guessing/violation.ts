import { capitals } from '../words/languages/language.ts';
import type { Row } from './evaluate.ts';
import {
  type IgnoredClue,
  type IgnoredStrictClue,
  ignoredClue,
  ignoredStrictClue,
} from './hard-mode.ts';

/** A clue that a guess ignores. `message` is English, and fit to show to a player. */
export type Violation = IgnoredClue & { message: string };

/** The same in strict mode, which has two more kinds. */
export type StrictViolation = IgnoredStrictClue & { message: string };

const ordinal = (place: number): string => place + (['st', 'nd', 'rd'][place - 1] ?? 'th');

const several = (count: number, letter: string): string =>
  `${['two', 'three'][count - 2] ?? count} ${letter}s`;

/** These sentences are part of the released API, which carries none of the interface's text. */
function messageFor(clue: IgnoredStrictClue, letter: string): string {
  switch (clue.kind) {
    case 'moved':
      return `${ordinal(clue.index + 1)} letter must be ${letter}`;
    case 'missing':
      return `Guess must contain ${clue.count === 1 ? letter : several(clue.count, letter)}`;
    case 'misplaced':
      return `${ordinal(clue.index + 1)} letter cannot be ${letter}`;
    case 'excess':
      if (clue.count === 0) return `Guess cannot contain ${letter}`;
      return `Guess can contain only ${clue.count === 1 ? `one ${letter}` : several(clue.count, letter)}`;
  }
}

export function violationOf(
  rows: readonly Row[],
  guess: string,
  isStrict: boolean,
): StrictViolation | undefined {
  const clue = (isStrict ? ignoredStrictClue : ignoredClue)(rows, guess);
  return clue && { ...clue, message: messageFor(clue, capitals(clue.letter)) };
}
