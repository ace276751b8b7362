import type { Day } from '../calendar/day.ts';
import { WORD_LENGTH } from './game.ts';
import type { Deck } from './word-picker.ts';

/** All that needs the word lists, which may still be loading when the board shows. */
export type WordSource = {
  isWord(word: string): boolean;
  dailySecret(day: Day): string;
  /** The deck once the next secret, its `last`, is drawn. */
  drawSecret(deck: Deck): Deck;
};

/** A day's words in a schedule, which is all of them joined. Past its last day, it starts over. */
export function wordsOn(schedule: string, day: Day, perDay: number): string[] {
  return Array.from({ length: perDay }, (_, index) => {
    const start = (((day - 1) * perDay + index) * WORD_LENGTH) % schedule.length;
    return schedule.slice(start, start + WORD_LENGTH);
  });
}
