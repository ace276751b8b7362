import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate, knownLetters } from '../../../lib/guessing/evaluate.ts';
import { marks, rowsAgainst } from '../../support/games.ts';

test.each([
  ['DOLLY', 'BUDDY', '..Y.G'],
  ['MANIA', 'INDIA', '.Y.GG'],
  ['THOSE', 'GEESE', '...GG'],
  ['FLOAT', 'BALSA', '.YY..'],
  ['ABIDE', 'SPEED', '..Y.Y'],
  ['crane', 'TRAIN', '.GG.Y'],
])('against %s, %s is %s', (secret, guess, expected) => {
  expect(marks(evaluate(secret, guess))).toBe(expected);
});

/** Judges each place alone, by counting, with no claiming of letters. */
function reference(secret, guess) {
  const places = [...guess].map((_, index) => index);
  const misplaced = places.filter((index) => secret[index] !== guess[index]);
  return places.map((index) => {
    if (!misplaced.includes(index)) return 'correct';
    const supply = misplaced.filter((other) => secret[other] === guess[index]).length;
    const demand = misplaced.filter((other) => other <= index && guess[other] === guess[index]);
    return demand.length <= supply ? 'present' : 'absent';
  });
}

test('it agrees with a reference that counts letters, at lengths 4 to 8', () => {
  const word = (length) =>
    fc.string({ unit: fc.constantFrom(...'abcd'), minLength: length, maxLength: length });
  const pair = fc.integer({ min: 4, max: 8 }).chain((n) => fc.tuple(word(n), word(n)));
  fc.assert(
    fc.property(pair, ([secret, guess]) => {
      expect(evaluate(secret, guess)).toEqual(reference(secret, guess));
    }),
    { numRuns: 10_000 },
  );
});

test('words of different lengths are refused, with both lengths named', () => {
  expect(() => evaluate('crane', 'cat')).toThrow('The guess has 3 letters, but the secret has 5.');
});

test('a letter is known by the best result it has had', () => {
  expect(knownLetters(rowsAgainst('abide', 'speed')).get('e')).toBe('present');
  expect(knownLetters(rowsAgainst('abide', 'crane', 'speed')).get('e')).toBe('correct');
});
