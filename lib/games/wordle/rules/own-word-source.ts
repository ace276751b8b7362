import { draw } from '../../../guessing/word-picker.ts';
import type { OwnWords } from '../../../widget/options.ts';
import type { WordSource } from './word-source.ts';

/** A wordSource whose secrets are the site's. They count as real words, beside the dictionary's. */
export function withOwnWords(wordSource: WordSource, { words, firstDay }: OwnWords): WordSource {
  return {
    isWord: (word) => words.includes(word) || wordSource.isWord(word),
    refusalOf: (guess, rows, rules) =>
      wordSource.refusalOf(guess, rows, {
        ...rules,
        realWordsOnly: rules.realWordsOnly && !words.includes(guess),
      }),
    dailySecret: (day) => words.at((day - firstDay) % words.length) ?? '',
    drawSecret: (deck) => draw(words, deck),
  };
}
