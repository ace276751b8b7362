import { WORD_LENGTH } from '../../../guessing/game.ts';
import { draw } from '../../../guessing/word-picker.ts';
import { type WordSource, wordsOn } from '../../../guessing/word-source.ts';
import { frontDecode, hasCodedWord } from '../../../words/front-coding.ts';
import { ENGLISH } from '../../../words/languages/english.ts';
import type { Language } from '../../../words/languages/language.ts';
import { loadCodedWords } from '../../../words/languages/word-lists.ts';
import type { OwnWords } from './own-words.ts';
import { loadSchedule } from './schedule.ts';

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
