import { WORD_LENGTH } from '../../../guessing/game.ts';
import { draw } from '../../../guessing/word-picker.ts';
import { type WordSource, wordsOn } from '../../../guessing/word-source.ts';
import { frontDecode, hasCodedWord } from '../../../words/front-coding.ts';
import { ENGLISH } from '../../../words/languages/english.ts';
import type { Language } from '../../../words/languages/language.ts';
import type { LanguageTag } from '../../../words/languages/tags.ts';
import { loadCodedWords } from '../../../words/word-lists.ts';
import type { OwnWords } from './own-words.ts';

/** The lengths that a player can pick for Unlimited. */
export const WORD_LENGTHS = [4, 5, 6, 7, 8];

/** The daily secrets from day 1, joined with nothing between them. */
export async function loadSchedule(tag: LanguageTag): Promise<string> {
  const file: { default: string } = await (tag === 'en'
    ? import('../../../../data/schedules/wordle.json')
    : import(`../../../../data/languages/${tag}/schedule.json`));
  return file.default;
}

export type WordleWords = WordSource & {
  /** Every built-in secret of the length. */
  allSecrets(): string[];
};

/** With a site's own words, those are the secrets, and count as real beside the dictionary's. */
export async function loadWordSource(
  language: Language = ENGLISH,
  length = WORD_LENGTH,
  own?: OwnWords,
): Promise<WordleWords> {
  const isListed = language.listedLengths.includes(length);
  const [{ answers, guesses }, schedule] = await Promise.all([
    isListed ? loadCodedWords(language, length) : { answers: '', guesses: '' },
    own ? '' : loadSchedule(language.tag),
  ]);
  const allSecrets = (): string[] => frontDecode(answers);
  if (own) {
    return {
      allSecrets,
      // With no dictionary for the length, no guess can be called unknown.
      isWord: (word) => !isListed || own.words.includes(word) || hasCodedWord(guesses, word),
      dailySecret: own.wordOn,
      drawSecret: (deck) => draw(own.words, deck),
    };
  }
  return {
    isWord: (word) => hasCodedWord(guesses, word),
    allSecrets,
    dailySecret: (day) => wordsOn(schedule, day, 1).join(),
    drawSecret: (deck) => draw(allSecrets(), deck),
  };
}
