import type { CoachLists } from '../../lib/guessing/coach-words.ts';
import type { Words } from '../../lib/words/load.ts';
import { AMERICAN, EVERY_DIALECT, scowl, wordGameList } from './dictionaries.ts';
import { isInflected } from './inflections.ts';
import { readReview } from './review.ts';
import { readUnsuitable } from './unsuitable.ts';

/** The SCOWL size that secrets come from. Five letters need a word for each day of six years. */
const secretSize = (length: number): number => (length === 5 ? 40 : 35);

const ofLength = (length: number, words: Iterable<string>): string[] =>
  [...new Set(words)].filter((word) => word.length === length).sort();

function uninflected(words: readonly string[]): string[] {
  const known = scowl(60, AMERICAN);
  return words.filter((word) => !isInflected(word, known));
}

export function buildWords(length: number): Words {
  const [blocked, unsuitable] = [readReview('blocked'), readUnsuitable()];
  // SCOWL's "english" words are those that every dialect spells alike.
  const common = uninflected(ofLength(length, scowl(secretSize(length), ['english'])));
  const answers = ofLength(length, [...common, ...readReview('added')]).filter(
    (word) => !blocked.has(word) && !unsuitable.has(word),
  );
  const dictionaries = [...wordGameList(), ...scowl(70, EVERY_DIALECT)];
  return {
    answers,
    guesses: ofLength(length, [...dictionaries, ...readReview('guesses'), ...answers]),
  };
}

/** @param familiar The familiar words of every length. */
export function buildCoachWords(length: number, familiar: readonly string[]): CoachLists {
  const { answers } = buildWords(length);
  const [blocked, unsuitable] = [readReview('blocked'), readUnsuitable()];
  const withAnswers = (words: readonly string[]): string[] =>
    ofLength(length, [...answers, ...words]).filter((word) => !unsuitable.has(word));
  const known = ofLength(length, scowl(60, EVERY_DIALECT));
  return {
    familiar: withAnswers(familiar.filter((word) => !blocked.has(word))),
    likely: withAnswers(uninflected(ofLength(length, scowl(60, AMERICAN)))),
    known: withAnswers([...known, ...familiar]),
  };
}
