import { hash } from '../hash.ts';

/** A shuffled list and the place reached in it: the shuffle's seed and the last word drawn. */
export type Deck = { seed: number; last: string };

const rank = (seed: number, word: string): string =>
  hash(`${seed}:${word}`).toString(16).padStart(8, '0') + word;

/**
 * Draws the next word, with no repeat until all are used. Words are ordered by a seeded hash and
 * not by position, so the deck stays valid when words join or leave the list.
 */
export function draw(words: readonly string[], { seed, last }: Deck): Deck {
  if (words.length === 0) throw new RangeError('There are no words to draw from.');
  const reached = last && rank(seed, last);
  let next: string | undefined;
  for (const word of words) {
    const place = rank(seed, word);
    if (place > reached && (next === undefined || place < next)) next = place;
  }
  return next ? { seed, last: next.slice(8) } : draw(words, { seed: seed + 1, last: '' });
}
