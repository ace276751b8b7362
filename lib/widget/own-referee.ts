import { draw } from '../random/deck.ts';
import type { Referee } from '../wordle/referee.ts';
import type { OwnWords } from './options.ts';

/** A referee whose secrets are the site's. They count as real words, beside the dictionary's. */
export function withOwnWords(referee: Referee, { words, firstDay }: OwnWords): Referee {
  return {
    isWord: (word) => words.includes(word) || referee.isWord(word),
    refusalOf: (guess, rows, rules) =>
      referee.refusalOf(guess, rows, {
        ...rules,
        realWordsOnly: rules.realWordsOnly && !words.includes(guess),
      }),
    dailySecret: (day) => words.at((day - firstDay) % words.length) ?? '',
    drawSecret: (deck) => draw(words, deck),
  };
}
