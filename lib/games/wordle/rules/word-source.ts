import schedule from '../../../../data/schedules/wordle.json';
import type { Day } from '../../../calendar/day.ts';
import type { Row } from '../../../guessing/evaluate.ts';
import { type Deck, draw } from '../../../guessing/word-picker.ts';
import { frontDecode, hasCodedWord } from '../../../words/front-coding.ts';
import { loadCodedWords } from '../../../words/load.ts';
import { WORD_LENGTH } from './game.ts';
import { type Rules, refusalOf } from './refusal.ts';

/** Picks secrets and judges guesses: all that needs the words, which load behind the board. */
export type WordSource = {
  isWord(word: string): boolean;
  refusalOf(guess: string, rows: readonly Row[], rules: Rules): string | undefined;
  dailySecret(day: Day): string;
  /** The deck once the next secret, its `last`, is drawn. */
  drawSecret(deck: Deck): Deck;
};

export async function loadWordSource(length = WORD_LENGTH): Promise<WordSource> {
  const { answers, guesses } = await loadCodedWords(length);
  return {
    isWord: (word) => hasCodedWord(guesses, word),
    refusalOf: (guess, rows, rules) => refusalOf(guess, rows, rules, hasCodedWord(guesses, guess)),
    dailySecret(day) {
      // The secrets stand end to end. Past its last day, the schedule starts over.
      const start = ((day - 1) * WORD_LENGTH) % schedule.length;
      return schedule.slice(start, start + WORD_LENGTH);
    },
    drawSecret: (deck) => draw(frontDecode(answers), deck),
  };
}
