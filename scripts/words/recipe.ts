import type { CoachWords } from '../../lib/games/wordle/rules/coach/words.ts';
import type { Words } from '../../lib/words/load.ts';
import { AMERICAN, EVERY_DIALECT, scowl, wordGameList } from './dictionaries.ts';
import { inflectionsOf, isInflected } from './inflections.ts';
import { readReview } from './review.ts';

/** The SCOWL size that secrets come from. Longer words are harder, so theirs are commoner. */
const SECRET_SIZES: Record<number, number> = { 4: 35, 5: 40, 6: 35, 7: 20, 8: 20 };

export function buildWords(length: number): Words & CoachWords {
  const sorted = (words: string[]): string[] =>
    [...new Set(words)].filter((word) => word.length === length).sort();
  const known = scowl(60, AMERICAN);
  const uninflected = (words: Set<string>): string[] =>
    sorted([...words]).filter((word) => !isInflected(word, known));
  const blocked = readReview('blocked');
  const offensive = new Set(
    [...readReview('offensive'), ...readReview('coarse')].flatMap((word) => [
      word,
      ...inflectionsOf(word),
    ]),
  );
  const isPolite = (word: string): boolean => !offensive.has(word);

  const common = uninflected(scowl(SECRET_SIZES[length] ?? 0, AMERICAN));
  const answers = sorted([...common, ...readReview('added')]).filter(
    (word) => !blocked.has(word) && isPolite(word),
  );
  return {
    answers,
    guesses: sorted([...wordGameList(), ...scowl(70, EVERY_DIALECT)]),
    likely: sorted([...answers, ...uninflected(known)]).filter(isPolite),
    familiar: sorted([...known]).filter(isPolite),
  };
}
