import schedule from '../../../../data/schedules/wordle.json';
import type { Day } from '../../../calendar/day.ts';
import { type Deck, draw } from '../../../guessing/word-picker.ts';
import { ENGLISH } from '../../../languages/english.ts';
import { frontDecode, hasCodedWord } from '../../../words/front-coding.ts';
import { WORD_LENGTH } from './game.ts';

/** All that needs the word lists, which load once the board is showing. */
export type WordSource = {
  isWord(word: string): boolean;

  dailySecret(day: Day): string;
  /** The deck once the next secret, its `last`, is drawn. */
  drawSecret(deck: Deck): Deck;
};

export async function loadWordSource(length = WORD_LENGTH): Promise<WordSource> {
  const { answers, guesses } = await ENGLISH.loadCodedWords(length);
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
