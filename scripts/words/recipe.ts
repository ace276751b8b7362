import type { Words } from '../../lib/words/load.ts';
import { AMERICAN, EVERY_DIALECT, scowl, wordGameList } from './dictionaries.ts';
import { isInflected } from './inflections.ts';
import { readReview } from './review.ts';

export function buildWords(length: number): Words {
  const sorted = (words: string[]): string[] =>
    [...new Set(words)].filter((word) => word.length === length).sort();
  const stems = scowl(60, AMERICAN);
  const blocked = readReview('blocked');
  const common = [...scowl(40, AMERICAN)].filter((word) => !isInflected(word, stems));
  return {
    answers: sorted([...common, ...readReview('added')]).filter((word) => !blocked.has(word)),
    guesses: sorted([...wordGameList(), ...scowl(70, EVERY_DIALECT)]),
  };
}
