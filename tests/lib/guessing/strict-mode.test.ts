import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate, hardModeViolation, loadWords } from '../../../lib/core/index.ts';
import { isStrictGame } from '../../../lib/games/wordle/rules/strict.ts';
import { filterFor } from '../../../lib/guessing/solver/hard-filter.ts';
import { patternOf } from '../../../lib/guessing/solver/patterns.ts';
import { createReviewer } from '../../../lib/guessing/solver/review.ts';
import { finish } from '../../../lib/steps.ts';
import { game, marks, rowsAgainst } from '../../support/games.ts';

const strictly = (rows, guess) => hardModeViolation(rows, guess, { strict: true });

const couldBeSecret = (rows, word) =>
  rows.every((row) => marks(evaluate(word, row.guess)) === marks(row.evaluations));

// So few letters that repeats, which the rule is hardest on, are the usual case.
const ALL = Array.from({ length: 3 ** 4 }, (_, number) =>
  [...number.toString(3).padStart(4, '0')].map((digit) => 'abñ'[digit]).join(''),
);
const word = fc.constantFrom(...ALL);
const earlier = fc.array(word, { minLength: 1, maxLength: 3 });

test('a guess is allowed if and only if it could be the secret', () => {
  const property = fc.property(word, earlier, (secret, guesses) => {
    const rows = rowsAgainst(secret, ...guesses);
    expect(ALL.filter((guess) => !strictly(rows, guess))).toEqual(
      ALL.filter((guess) => couldBeSecret(rows, guess)),
    );
  });
  fc.assert(property, { numRuns: 150 });
});

test('the coach’s filter and the check of a saved game follow the same rule', () => {
  const property = fc.property(word, word, (secret, first) => {
    const rows = rowsAgainst(secret, first);
    const allowed = ALL.filter((guess) => couldBeSecret(rows, guess));
    expect(ALL.filter(filterFor('strict', first, patternOf(rows[0].evaluations)))).toEqual(allowed);
    const isKept = (guess) => isStrictGame(game(secret, [first, guess], { hard: true }), true);
    expect(ALL.filter(isKept)).toEqual(allowed);
  });
  fc.assert(property, { numRuns: 100 });
});

test('a refusal says something true of the secret, and false of the guess', () => {
  const copies = (text, letter) => text.split(letter).length - 1;
  const holds = (text, { kind, letter, index, count }) =>
    ({
      moved: text[index] === letter,
      missing: copies(text, letter) >= count,
      misplaced: text[index] !== letter,
      excess: copies(text, letter) <= count,
    })[kind];
  fc.assert(
    fc.property(word, earlier, word, (secret, guesses, guess) => {
      const clue = strictly(rowsAgainst(secret, ...guesses), guess);
      if (clue) expect([holds(secret, clue), holds(guess, clue)]).toEqual([true, false]);
    }),
  );
});

test.each([
  [
    'crane',
    'roast',
    'react',
    { kind: 'misplaced', letter: 'r', index: 0 },
    '1st letter cannot be R',
  ],
  ['crane', 'roast', 'brass', { kind: 'excess', letter: 's', count: 0 }, 'Guess cannot contain S'],
  ['abide', 'speed', 'dance', undefined, undefined],
  [
    'abide',
    'speed',
    'edged',
    { kind: 'misplaced', letter: 'e', index: 3 },
    '4th letter cannot be E',
  ],
  [
    'abide',
    'speed',
    'elude',
    { kind: 'excess', letter: 'e', count: 1 },
    'Guess can contain only one E',
  ],
  [
    'geese',
    'eeeee',
    'eeexe',
    { kind: 'misplaced', letter: 'e', index: 0 },
    '1st letter cannot be E',
  ],
  [
    'abbey',
    'bxbbx',
    'abbyb',
    { kind: 'excess', letter: 'b', count: 2 },
    'Guess can contain only two Bs',
  ],
  ['CRANE', 'ROAST', 'BRASS', { kind: 'excess', letter: 's', count: 0 }, 'Guess cannot contain S'],
])('secret %s, after %s, %s gets %j', (secret, before, guess, clue, message) => {
  const rows = rowsAgainst(secret, before);
  expect(strictly(rows, guess)).toEqual(clue && { ...clue, message });
  expect(hardModeViolation(rows, guess)).toBeUndefined();
});

test('without the option nothing changes, and with it hard mode’s refusals come first', () => {
  fc.assert(
    fc.property(word, earlier, word, (secret, guesses, guess) => {
      const rows = rowsAgainst(secret, ...guesses);
      const hard = hardModeViolation(rows, guess);
      expect([undefined, 'moved', 'missing']).toContain(hard?.kind);
      for (const options of [undefined, null, {}, { strict: false }])
        expect(hardModeViolation(rows, guess, options)).toEqual(hard);
      if (hard) expect(strictly(rows, guess)).toEqual(hard);
    }),
  );
});

test('the coach suggests and plays only what strict mode allows', async () => {
  const { answers } = await loadWords(5);
  const some = answers.filter((one, at) => at % 12 === 0 || /atch$|ight$/.test(one));
  const review = createReviewer({
    answers: some,
    guesses: answers.filter((_, at) => at % 3 === 0),
  });
  function refusedIn(played) {
    const { turns, coachGame } = finish(review(played));
    const suggested = turns.flatMap(({ alternatives }, at) =>
      alternatives.filter(({ guess }) => strictly(turns.slice(0, at), guess)),
    );
    return [
      ...suggested,
      ...coachGame.filter((row, at) => strictly(coachGame.slice(0, at), row.guess)),
    ];
  }
  const games = [
    game('watch', ['plant', 'batch', 'watch'], { hard: true }),
    game('night', ['crust', 'light', 'night'], { hard: true }),
  ];
  expect(games.flatMap(refusedIn)).not.toEqual([]);
  expect(games.flatMap((played) => refusedIn({ ...played, strict: true }))).toEqual([]);
});
