import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSolver, evaluate, hardModeViolation, loadWords } from '../../../lib/core/index.ts';
import { loadCoachWords } from '../../../lib/guessing/coach-words.ts';
import { createEstimator } from '../../../lib/guessing/solver/estimate.ts';
import { createNarrower, filterFor, hardFilter } from '../../../lib/guessing/solver/hard-filter.ts';
import { buildPatternTable, resultOf } from '../../../lib/guessing/solver/patterns.ts';
import { estimateEach, lowest, topRated } from '../../../lib/guessing/solver/position.ts';
import { finish } from '../../../lib/steps.ts';
import { languageOf } from '../../../lib/words/languages/index.ts';
import { rowsAgainst } from '../../support/games.ts';

const word = (length, letters = 'abcd') =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });
const words = await loadWords(5);

function play({ bestGuess }, secret) {
  const rows = [];
  while (rows.at(-1)?.guess !== secret) rows.push(...rowsAgainst(secret, bestGuess(rows)));
  return rows;
}

test('the table holds what evaluate gives, at lengths 4 to 8', () => {
  const lists = fc
    .integer({ min: 4, max: 8 })
    .chain((length) => fc.array(word(length), { minLength: 1, maxLength: 9 }));
  fc.assert(
    fc.property(lists, (list) => {
      const { patterns, stride } = buildPatternTable(list, list, list[0].length);
      const cells = list.map((_, row) => [
        ...patterns.subarray(row * stride, row * stride + list.length),
      ]);
      expect(cells).toEqual(list.map((guess) => list.map((secret) => resultOf(secret, guess))));
    }),
  );
});

test('the search’s hard-mode filter agrees with the rule', () => {
  fc.assert(
    fc.property(word(5, 'abc'), word(5, 'abc'), word(5, 'abc'), (secret, guess, next) => {
      expect(hardFilter(guess, resultOf(secret, guess))(next)).toBe(
        !hardModeViolation(rowsAgainst(secret, guess), next),
      );
    }),
    { numRuns: 3000 },
  );
});

test('narrowing a list keeps what the filter keeps, even where two letters share a bit', () => {
  const any = word(4, 'abcáâ');
  const difficulties = fc.constantFrom('hard', 'strict');
  fc.assert(
    fc.property(difficulties, any, any, fc.array(any), (difficulty, secret, guess, list) => {
      const pattern = resultOf(secret, guess);
      const kept = createNarrower(list, difficulty)([...list.keys()], guess, pattern);
      expect(kept.map((at) => list[at])).toEqual(
        list.filter(filterFor(difficulty, guess, pattern)),
      );
    }),
    { numRuns: 1000 },
  );
});

test('both ways to rate a guess agree, and a bar cuts off only a rating that is over it', () => {
  const lists = fc.uniqueArray(word(3), { minLength: 1, maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(lists, word(3), fc.nat(40), (list, guess, slack) => {
      const { patterns } = buildPatternTable([guess], list, 3);
      const { rate, rateAll } = createEstimator(3, list.length);
      const rating = rateAll(patterns, 0);
      const bar = list.length + slack;
      const isOver = rating + Number(list.includes(guess)) > bar;
      expect(rate(patterns, 0, [...list.keys()], bar)).toBe(isOver ? Infinity : rating);
      expect(rate(patterns, 0, [...list.keys()], Infinity)).toBe(rating);
    }),
  );
});

test.each([
  ...[4, 5, 6, 7, 8].map((length) => ['en', length]),
  ...['de', 'es', 'fr', 'it', 'nl', 'pt'].map((tag) => [tag, 5]),
])(
  'rating by letters first loses none of the best openers: %s, %i letters',
  async (tag, length) => {
    const [secret] = (await loadWords(length, tag)).answers;
    const { answers, guesses } = await loadCoachWords(secret, false, languageOf(tag));
    expect(finish(topRated(answers, guesses, 4))).toEqual(
      lowest(guesses, finish(estimateEach(answers, guesses)), 4),
    );
  },
);

/** The fewest guesses in all, by trying every guess at every step. */
function optimum(left, guesses) {
  if (left.length <= 1) return left.length;
  const totals = guesses.map((guess) => {
    const groups = new Map();
    for (const secret of left.filter((one) => one !== guess)) {
      const key = evaluate(secret, guess).join();
      groups.set(key, [...(groups.get(key) ?? []), secret]);
    }
    if ([...groups.values()].some((group) => group.length === left.length)) return Infinity;
    return [...groups.values()].reduce((sum, group) => sum + optimum(group, guesses), left.length);
  });
  return Math.min(...totals);
}

test('on small lists it takes the fewest guesses that are possible', () => {
  fc.assert(
    fc.property(
      fc.uniqueArray(word(3, 'abcdef'), { minLength: 4, maxLength: 10, size: 'max' }),
      (guesses) => {
        const answers = guesses.slice(2);
        const solver = createSolver({ answers, guesses });
        expect(answers.reduce((sum, secret) => sum + play(solver, secret).length, 0)).toBe(
          optimum(answers, guesses),
        );
      },
    ),
    { numRuns: 100 },
  );
});

test('in hard mode it keeps the rule, and finds every secret within six', () => {
  const solver = createSolver(words, { hard: true, opener: 'SALET' });
  const bad = words.answers.filter((secret) => {
    const rows = play(solver, secret);
    return (
      rows[0].guess !== 'salet' ||
      rows.length > 6 ||
      rows.some(({ guess }, at) => hardModeViolation(rows.slice(0, at), guess))
    );
  });
  expect(bad).toEqual([]);
});

test('its choice depends neither on what it was asked before nor on the order of the lists', () => {
  const used = createSolver(words);
  for (const secret of ['fluff', 'canny']) play(used, secret);
  const fresh = createSolver({
    answers: words.answers.toReversed(),
    guesses: words.guesses.toReversed(),
  });
  expect(play(used, 'spoon')).toEqual(play(fresh, 'spoon'));
});

test('impossible rows and mixed lengths are refused by their cause', () => {
  const { bestGuess } = createSolver(words);
  expect(() => bestGuess(rowsAgainst('zzzzz', 'zzzzz'))).toThrow('No answer fits');
  expect(() => bestGuess(rowsAgainst('four', 'four'))).toThrow('"four" has 4 letters');
  expect(() => createSolver({ answers: [], guesses: [] })).toThrow('needs answers');
});
