import schedule from '../../data/schedules/wordle.json';
import type { Day } from '../calendar/day.ts';
import { type Deck, draw } from '../random/deck.ts';
import { loadWords } from '../words/load.ts';
import { countOf, hasWord, pack, wordAt, wordsOf } from '../words/packed.ts';
import type { Row } from './evaluate.ts';
import { WORD_LENGTH } from './game.ts';
import { type Rules, refusalOf } from './refusal.ts';

/** Picks secrets and judges guesses: all that needs the words, which load behind the board. */
export type Referee = {
  isWord(word: string): boolean;
  refusalOf(guess: string, rows: readonly Row[], rules: Rules): string | undefined;
  dailySecret(day: Day): string;
  /** The deck once the next secret, its `last`, is drawn. */
  drawSecret(deck: Deck): Deck;
};

export async function loadReferee(length = WORD_LENGTH): Promise<Referee> {
  const lists = await loadWords(length);
  const [answers, guesses] = [pack(lists.answers), pack(lists.guesses)];
  const days = { length: WORD_LENGTH, letters: schedule };
  return {
    isWord: (word) => hasWord(guesses, word),
    refusalOf: (guess, rows, rules) => refusalOf(guess, rows, rules, hasWord(guesses, guess)),
    // Past its last day, the schedule starts over.
    dailySecret: (day) => wordAt(days, (day - 1) % countOf(days)),
    drawSecret: (deck) => draw(wordsOf(answers), deck),
  };
}
