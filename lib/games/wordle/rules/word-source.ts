import type { Day } from '../../../calendar/day.ts';
import { type Deck, draw } from '../../../guessing/word-picker.ts';
import { ENGLISH } from '../../../languages/english.ts';
import type { Language } from '../../../languages/language.ts';
import { loadCodedWords } from '../../../languages/word-lists.ts';
import { frontDecode, hasCodedWord } from '../../../words/front-coding.ts';
import { WORD_LENGTH } from './game.ts';
import type { OwnWords } from './own-words.ts';
import { loadSchedule } from './schedule.ts';

/** All that needs the word lists, which load once the board is showing. */
export type WordSource = {
  isWord(word: string): boolean;
  dailySecret(day: Day): string;
  /** The deck once the next secret, its `last`, is drawn. */
  drawSecret(deck: Deck): Deck;
};

/** With a site's own words, those are the secrets, and count as real beside the dictionary's. */
export async function loadWordSource(
  language: Language = ENGLISH,
  length = WORD_LENGTH,
  own?: OwnWords,
): Promise<WordSource> {
  const isListed = language.listedLengths.includes(length);
  const [{ answers, guesses }, schedule] = await Promise.all([
    isListed ? loadCodedWords(language, length) : { answers: '', guesses: '' },
    own ? '' : loadSchedule(language.tag),
  ]);
  if (own) {
    return {
      // With no dictionary for the length, no guess can be called unknown.
      isWord: (word) => !isListed || own.words.includes(word) || hasCodedWord(guesses, word),
      dailySecret: own.wordOn,
      drawSecret: (deck) => draw(own.words, deck),
    };
  }
  return {
    isWord: (word) => hasCodedWord(guesses, word),
    dailySecret(day) {
      // The file is the secrets joined with nothing between them. Past its last day, the schedule starts over.
      const start = ((day - 1) * WORD_LENGTH) % schedule.length;
      return schedule.slice(start, start + WORD_LENGTH);
    },
    drawSecret: (deck) => draw(frontDecode(answers), deck),
  };
}
