import { hash } from '../hash.ts';

/** A shuffled list and the place reached in it: the shuffle's seed and the last word drawn. */
export type Deck = { seed: number; last: string };

export const newDeck = (random: () => number): Deck => ({
  seed: Math.floor(random() * 2 ** 32),
  last: '',
});

type Place = { order: number; word: string };

const placeOf = (seed: number, word: string): Place => ({ order: hash(`${seed}:${word}`), word });

const isBefore = (a: Place, b: Place): boolean =>
  a.order === b.order ? a.word < b.word : a.order < b.order;

/**
 * Draws the next word, with no repeat until all are used. Words are ordered by a seeded hash and
 * not by position, so the deck stays valid when words join or leave the list.
 */
export function draw(words: readonly string[], { seed, last }: Deck): Deck {
  if (words.length === 0) throw new RangeError('There are no words to draw from.');
  const reached = last ? placeOf(seed, last) : undefined;
  let next: Place | undefined;
  for (const word of words) {
    const place = placeOf(seed, word);
    if ((!reached || isBefore(reached, place)) && (!next || isBefore(place, next))) next = place;
  }
  return next ? { seed, last: next.word } : draw(words, { seed: seed + 1, last: '' });
}
