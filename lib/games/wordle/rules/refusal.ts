import type { Row } from '../../../guessing/evaluate.ts';
import { hardModeViolation } from '../../../guessing/hard-mode.ts';

export type Rules = { length: number; hard: boolean; realWordsOnly: boolean };

/** Why a guess cannot be played, in words for the player. */
export function refusalOf(
  guess: string,
  rows: readonly Row[],
  rules: Rules,
  isWord: boolean,
): string | undefined {
  if (guess.length < rules.length) return 'Not enough letters';
  if (rules.realWordsOnly && !isWord) return `${guess.toUpperCase()} is not in the word list`;
  return rules.hard ? hardModeViolation(rows, guess)?.message : undefined;
}
