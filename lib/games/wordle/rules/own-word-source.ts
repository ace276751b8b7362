import { draw } from '../../../guessing/word-picker.ts';
import type { OwnWords } from '../../../widget/options.ts';
import type { Referee } from './word-source.ts';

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
