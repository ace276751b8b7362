import type { IgnoredClue } from '../../guessing/hard-mode.ts';

const ordinal = (place: number): string => place + (['st', 'nd', 'rd'][place - 1] ?? 'th');

/** Why hard mode refuses a guess. In English, this is the released `message` of a violation. */
export const hardModeMessages = {
  catalogName: 'hardMode' as const,
  ignoredClue(clue: IgnoredClue, letter: string): string {
    if (clue.kind === 'moved') return `${ordinal(clue.index + 1)} letter must be ${letter}`;
    const { count } = clue;
    return `Guess must contain ${count === 1 ? letter : `${['two', 'three'][count - 2] ?? count} ${letter}s`}`;
  },
};
