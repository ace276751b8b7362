import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evade, evaluate, hardModeViolation, loadWords } from '../../../lib/core/index.ts';
import { playEvasive } from '../../../lib/guessing/solver/evasive.ts';
import { finish } from '../../../lib/steps.ts';
import { marks } from '../../support/games.ts';

/** Tries every pattern from the lowest up, and keeps one only if it is better. */
function naively(candidates, guess) {
  let best = { merit: -Infinity };
  for (let number = 0; number < 3 ** guess.length; number++) {
    const digits = [...number.toString(3).padStart(guess.length, '0')];
    const evaluations = digits.map((digit) => ['absent', 'present', 'correct'][digit]);
    const kept = candidates.filter((word) => marks(evaluate(word, guess)) === marks(evaluations));
    const count = (digit) => digits.filter((one) => one === digit).length;
    const merit = kept.length * 100 - count('2') * 10 - count('1');
    if (merit > best.merit) best = { merit, evasion: { evaluations, candidates: kept } };
  }
  return best.evasion;
}

test('it agrees with trying every pattern', () => {
  const word = fc.stringMatching(/^[a-e]{3}$/);
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 1, maxLength: 8 }), word, (words, guess) => {
      expect(evade(words, guess)).toEqual(naively(words, guess));
    }),
  );
});

test.each([
  ['the most words, whatever they tell', ['xyz', 'abx', 'aby'], 'GG.'],
  ['then the fewest correct', ['axx', 'bca'], 'YYY'],
  ['then the fewest present', ['cxb', 'xaa'], 'Y..'],
  ['then absent before present, from the left', ['xax', 'bxx', 'cxx'], '..Y'],
  ['then absent before correct', ['axx', 'xbx'], '.G.'],
  ['then present before correct', ['axb', 'xba'], 'YG.'],
  ['a win only when nothing else is left', ['abc', 'abx'], 'GG.'],
  ['a win at the last word', ['abc'], 'GGG'],
])('ABC keeps %s', (_, words, pattern) => {
  for (const order of [words, words.toReversed()])
    expect(marks(evade(order, 'abc').evaluations)).toBe(pattern);
});

test('the words come back as they were given, and the list is untouched', () => {
  const words = Object.freeze(['SILLY', 'crane', 'dolly', 'Billy']);
  expect(evade(words, 'CRANE').candidates).toEqual(['SILLY', 'dolly', 'Billy']);
  expect(evade(new Set(['señor']), 'sen\u0303or').evaluations).toEqual(Array(5).fill('correct'));
});

test.each([
  ['candidates is missing', TypeError, () => evade()],
  ['candidates must be an array', TypeError, () => evade('crane', 'crane')],
  ['candidates[1] must be a string', RangeError, () => evade(['crane', 5], 'crane')],
  ['guess is missing', TypeError, () => evade(['crane'])],
  ['no candidates', RangeError, () => evade([], 'crane')],
  ['The guess has 5 letters', RangeError, () => evade(['crane', 'cat'], 'crane')],
])('a wrong call says "%s"', (message, Failure, call) => {
  expect(call).toThrow(Failure);
  expect(call).toThrow(message);
});

describe('the coach’s own game', async () => {
  const { answers } = await loadWords(5);
  const some = answers.filter((_, at) => at % 10 === 0);

  test.each(['normal', 'hard', 'strict'])('can be played again by the rules: %s', (difficulty) => {
    const rows = finish(playEvasive({ answers: some, guesses: some }, difficulty));
    let left = some;
    for (const [at, { guess, evaluations, after }] of rows.entries()) {
      const strict = difficulty === 'strict';
      if (difficulty !== 'normal')
        expect(hardModeViolation(rows.slice(0, at), guess, { strict })).toBeUndefined();
      const evasion = evade(left, guess);
      left = evasion.candidates;
      expect([evaluations, after]).toEqual([
        evasion.evaluations,
        left[0] === guess ? 0 : left.length,
      ]);
    }
    expect(marks(rows.at(-1).evaluations)).toBe('GGGGG');
    expect(rows.length).toBeLessThanOrEqual(5);
  });

  test('has no limit either, and needs a probe to be short', () => {
    const answers = [...'bfhlmnrstw'].map((letter) => `${letter}oxxy`);
    const countWith = (guesses) => finish(playEvasive({ answers, guesses }, 'normal')).length;
    expect([countWith([]), countWith(['bfhlm', 'nrstw'])]).toEqual([10, 3]);
  });

  test('with one word is that word', () => {
    expect(finish(playEvasive({ answers: ['crane'], guesses: [] }, 'normal'))).toMatchObject([
      { guess: 'crane', after: 0 },
    ]);
  });
});
