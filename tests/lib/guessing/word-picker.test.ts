import { expect, test } from 'vitest';
import { draw } from '../../../lib/guessing/word-picker.ts';

const WORDS = Array.from({ length: 50 }, (_, index) => `word${index}`);

function deal(words, count, start = { seed: 3, last: '' }) {
  let deck = start;
  return Array.from({ length: count }, () => {
    deck = draw(words, deck);
    return deck.last;
  });
}

test('no word repeats until all are used, and then the order changes', () => {
  const dealt = deal(WORDS, 100);
  expect(dealt.slice(0, 50).sort()).toEqual([...WORDS].sort());
  expect(dealt.slice(50).sort()).toEqual([...WORDS].sort());
  expect(dealt.slice(50)).not.toEqual(dealt.slice(0, 50));
});

test('editing the list in mid-deal brings no used word back', () => {
  const used = deal(WORDS, 20);
  const edited = ['added', ...WORDS.filter((word) => word !== used.at(-1))];
  const rest = deal(edited, 30, { seed: 3, last: used.at(-1) });
  expect(rest.filter((word) => used.includes(word))).toEqual([]);
});
