import { WORD_LENGTH } from '../../../lib/guessing/game.ts';
import type { Language } from '../../../lib/words/languages/language.ts';
import { plainWord, wordProblem } from '../../../lib/words/languages/typed.ts';
import { readReview } from '../review.ts';

/** A language's reviewed files, as plain words. Each file begins by saying what it holds. */
export type Decisions = {
  /** Each secret, and how it is spelled with its accents. */
  secrets: ReadonlyMap<string, string>;
  rejected: readonly string[];
  guesses: readonly string[];
  dropped: readonly string[];
  familiar: readonly string[];
  unsuitable: readonly string[];
  offensive: readonly string[];
};

export const isPlayable = (language: Language, word: string): boolean =>
  !wordProblem(language, word, WORD_LENGTH, WORD_LENGTH);

/** @throws Error if a word cannot be played, or is in a file twice. */
export function readDecisions(language: Language): Decisions {
  function read(name: string): Map<string, string> {
    const file = `${language.tag}/${name}`;
    const spellings = new Map<string, string>();
    for (const spelling of readReview(file)) {
      const word = plainWord(language, spelling);
      if (!isPlayable(language, word))
        throw new Error(`${file}.txt: "${spelling}" is not ${WORD_LENGTH} letters.`);
      if (spellings.has(word))
        throw new Error(`${file}.txt: "${spelling}" is played as "${spellings.get(word)}" is.`);
      spellings.set(word, spelling.normalize('NFC'));
    }
    return spellings;
  }
  const wordsOf = (name: string): string[] => [...read(name).keys()];
  return {
    secrets: read('secrets'),
    rejected: wordsOf('rejected'),
    guesses: wordsOf('guesses'),
    dropped: wordsOf('dropped'),
    familiar: wordsOf('familiar'),
    unsuitable: wordsOf('unsuitable'),
    offensive: wordsOf('offensive'),
  };
}
