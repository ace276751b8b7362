import type { IgnoredStrictClue } from '../../guessing/hard-mode.ts';

const ordinal = (place: number): string => place + (['st', 'nd', 'rd'][place - 1] ?? 'th');

const several = (count: number, letter: string): string =>
  `${['two', 'three'][count - 2] ?? count} ${letter}s`;

/** Why hard or strict mode refuses a guess. In English, this is the released `message` of a violation. */
export const hardModeMessages = {
  catalogName: 'hardMode' as const,
  ignoredClue(clue: IgnoredStrictClue, letter: string): string {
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
  },
};
