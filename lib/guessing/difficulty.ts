/** The rule that a game's guesses keep to. */
export type Difficulty = 'normal' | 'hard' | 'strict';

export const difficultyOf = ({ hard, strict }: { hard: boolean; strict?: boolean }): Difficulty =>
  strict ? 'strict' : hard ? 'hard' : 'normal';
