import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hardModeViolation } from '../../../lib/core/index.ts';
import { rowsAgainst } from '../../support/games.ts';

test.each([
  ['cynic', ['cecum'], 'candy', 'Guess must contain two Cs'],
  ['knoll', ['alley'], 'slows', 'Guess must contain two Ls'],
  ['crane', ['roast'], 'react', undefined],
  ['crane', ['roast'], 'ROAST', undefined],
  ['crane', ['roast'], 'carts', '3rd letter must be A'],
  ['crane', ['roast'], 'beach', 'Guess must contain R'],
  ['crane', ['chump', 'fuzzy'], 'react', '1st letter must be C'],
  ['crane', ['ninth', 'flung'], 'going', undefined],
])('secret %s, after %s, %s gets: %s', (secret, before, guess, message) => {
  expect(hardModeViolation(rowsAgainst(secret, ...before), guess)?.message).toBe(message);
});

test('a violation gives its letter in lower case, whatever the case of the rows', () => {
  expect(hardModeViolation(rowsAgainst('CYNIC', 'CECUM'), 'CANDY')).toMatchObject({
    kind: 'missing',
    letter: 'c',
    count: 2,
  });
});

test('the secret is never refused', () => {
  const word = fc.stringMatching(/^[a-d]{5}$/);
  fc.assert(
    fc.property(word, fc.array(word, { maxLength: 5 }), (secret, guesses) => {
      expect(hardModeViolation(rowsAgainst(secret, ...guesses), secret)).toBeUndefined();
    }),
  );
});
