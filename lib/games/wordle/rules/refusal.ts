import type { Row } from '../../../guessing/evaluate.ts';
import type { IgnoredClue } from '../../../guessing/hard-mode.ts';
import { ignoredClue } from '../../../guessing/hard-mode.ts';

export type Rules = { length: number; hard: boolean; realWordsOnly: boolean };

export type Refusal = 'too-short' | 'not-a-word' | IgnoredClue;

/** Why a guess cannot be played. */
export function refusalOf(
  guess: string,
  rows: readonly Row[],
  rules: Rules,
  isWord: boolean,
): Refusal | undefined {
  if (guess.length < rules.length) return 'too-short';
  if (rules.realWordsOnly && !isWord) return 'not-a-word';
  return rules.hard ? ignoredClue(rows, guess) : undefined;
}
