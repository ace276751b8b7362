import { describe, expect, test } from 'vitest';
import { hintOf } from '../../../../lib/games/wordle/rules/coach/hints.ts';
import { parseTypedGame } from '../../../../lib/games/wordle/rules/coach/typed-game.ts';
import { verdictOf } from '../../../../lib/games/wordle/rules/coach/verdict.ts';
import { loadCoachWords } from '../../../../lib/games/wordle/rules/coach/words.ts';
import { candidatesAfter } from '../../../../lib/guessing/solver/position.ts';
import { createReviewer } from '../../../../lib/guessing/solver/review.ts';
import { finish } from '../../../../lib/guessing/solver/steps.ts';
import { ENGLISH } from '../../../../lib/languages/english.ts';
import { wordleCoachMessages } from '../../../../lib/messages/en/wordle/coach.ts';
import { wordleReviewMessages } from '../../../../lib/messages/en/wordle/review.ts';
import { pick, seededRandom } from '../../../../lib/random/seeded.ts';
import { isOffensive } from '../../../../lib/words/offensive.ts';
import { game, rowsAgainst } from '../../../support/games.ts';

const words = await loadCoachWords(5, false);
function reviewerOf(lists) {
  const inSteps = createReviewer(lists);
  return (game) => finish(inSteps(game));
}
const worded = (turn) =>
  wordleReviewMessages.verdict(verdictOf(turn), turn, turn.coach.guess.toUpperCase());
const reviewer = reviewerOf(words);
const review = (secret, guesses, hard = false) => reviewer({ secret, guesses, hard });

test.each([false, true])('the coach’s own play scores 99 for skill (hard mode: %s)', (hard) => {
  for (const secret of words.answers.filter((_, index) => index % 150 === 0)) {
    const guesses = review(secret, ['fuzzy'], hard).coachGame.map(({ guess }) => guess);
    expect(guesses.at(-1)).toBe(secret);
    expect(review(secret, guesses, hard).turns.map(({ skill }) => skill)).toEqual(
      guesses.map(() => 99),
    );
  }
});

test('skill does not change with the secret when the clues are the same', () => {
  const clues = ['toast', 'lined'];
  const secrets = [...candidatesAfter(words.answers, rowsAgainst('crane', ...clues)), 'zzane'];
  const skills = secrets.map((secret) =>
    review(secret, [...clues, 'brake'])
      .turns.map(({ skill }) => skill)
      .join(),
  );
  expect([secrets.length > 2, new Set(skills).size]).toEqual([true, 1]);
});

test('luck averages 45 to 55 over 1,000 games', () => {
  // A twelfth of the words keeps this quick. The mean does not depend on the list.
  const few = words.answers.filter((_, index) => index % 12 === 0);
  const reviewFew = reviewerOf({ answers: few, guesses: few });
  const random = seededRandom(1);
  const scores = Array.from({ length: 1000 }, () => {
    const secret = pick(few, random);
    const guesses = [];
    while (guesses.length < 6 && guesses.at(-1) !== secret)
      guesses.push(pick(candidatesAfter(few, rowsAgainst(secret, ...guesses)), random));
    return reviewFew({ secret, guesses, hard: false }).turns.map(({ luck }) => luck);
  }).flat();
  expect(Math.abs(scores.reduce((sum, luck) => sum + luck) / scores.length - 50)).toBeLessThan(5);
});

describe('with four words left that differ in one letter', () => {
  const small = reviewerOf({ answers: ['bill', 'fill', 'hill', 'mill'], guesses: ['bfhx'] });
  const turnFor = (secret, guess) => small({ secret, guesses: [guess], hard: false }).turns[0];

  test('guessing one takes 2.5 guesses on average and the best guess 2, so it scores 49', () => {
    expect(turnFor('hill', 'bill')).toMatchObject({
      skill: 49,
      before: 4,
      after: 3,
      left: ['fill', 'hill', 'mill'],
    });
    expect(worded(turnFor('hill', 'bill'))).toBe(
      'The coach would play BFHX: it tells all 4 words apart. Yours made 2 groups, the largest of 3.',
    );
  });

  test('hitting it is lucky, and missing it is not', () => {
    expect([turnFor('bill', 'bill').luck, turnFor('hill', 'bill').luck]).toEqual([87, 37]);
  });

  test('a non-word that tells nothing scores 0', () => {
    expect(turnFor('hill', 'zzzz')).toMatchObject({ skill: 0, luck: 50, after: 4 });
  });
});

test('a secret that is not listed joins only at the row where no word would remain', () => {
  const { turns, coachGame } = review('crwth', ['slime', 'tough', 'crash', 'crwth']);
  const joined = turns.findIndex(({ isSecretAdded }) => isSecretAdded);
  expect(turns.slice(0, joined).flatMap(({ left }) => left)).not.toContain('crwth');
  expect([joined > 0, turns[joined].left.includes('crwth'), turns.at(-1).after]).toEqual([
    true,
    true,
    0,
  ]);
  expect(coachGame.at(-1).guess).toBe('crwth');
});

test.each([4, 5, 6, 7, 8])(
  'at length %i the coach finds the secret, and knows no slur',
  async (length) => {
    const lists = await loadCoachWords(length, true);
    const [opener, secret] = [lists.answers[9], lists.answers[999]];
    expect(
      reviewerOf(lists)({ secret, guesses: [opener], hard: false }).coachGame.at(-1).guess,
    ).toBe(secret);
    expect(
      ['coon', 'whore', 'faggot', 'wetback', 'retarded'].filter(
        (word) => isOffensive(word) && [...lists.answers, ...lists.guesses].includes(word),
      ),
    ).toEqual([]);
  },
);

test('with an unlisted secret, other words that fit the clues are not called wasted', () => {
  const { turns } = review('pills', ['crane', 'moist', 'fills', 'hills', 'kills', 'pills']);
  expect(Math.min(turns[3].skill, turns[4].skill)).toBeGreaterThan(0);
});

test('on the last row, a word that cannot be the answer scores 0', () => {
  const lastOf = (guess) => review('crane', [...Array(5).fill('slate'), guess]).turns[5];
  expect([lastOf('fuzzy').skill, lastOf('brake').skill]).toEqual([0, 99]);
  expect(worded(lastOf('fuzzy'))).toContain('On the last row');
});

test('a hint is worked out from the guesses before it, so later guesses do not change it', () => {
  const answers = ['crane', 'crave', 'craze', 'brave'];
  const hints = (guesses) =>
    [0, 1, 2, 3].map((step) =>
      hintOf(game('crane', guesses, { hints: [1, 1, 1, 1] }), step, { answers, guesses: answers }),
    );
  expect(hints(['crate'])).toEqual([
    { step: 'count', count: 3 },
    { step: 'letter', letter: 'n' },
    { step: 'place', index: 3 },
    { step: 'meaning' },
  ]);
  expect(hints(['crate', 'plank'])).toEqual(hints(['crate']));
});

describe('a typed game', () => {
  test.each(['slate crane', ' SLATE,\r\nCrane\r\n', '1. slate\n2) crane'])(
    'reads as people type it (%#)',
    (typed) => {
      expect(parseTypedGame(ENGLISH, ' Crane ', typed, false)).toEqual({
        secret: 'crane',
        guesses: ['slate', 'crane'],
        hard: false,
      });
    },
  );

  test.each([
    ['crane', 'slate cat', 'Guess 2, CAT, has 3 letters, but the answer has 5.'],
    ['crane', 'crane slate', 'Guess 2, SLATE, comes after the answer was found.'],
    ['crane', 'slate '.repeat(7), 'There are 7 guesses, but a game has at most 6.'],
    ['crane', 'sl@te', 'Guess 1, SL@TE, has “@”, which is not a letter from A to Z.'],
    ['crane', 'slate fuzzy', 'Guess 2, FUZZY, breaks hard mode: 3rd letter must be A.'],
    ['crane', ' ', 'Type at least one guess.'],
    ['cat', 'dog', 'The answer: It has 3 letters, and needs 4 to 8.'],
  ])('that cannot have happened says why (%#)', (answer, typed, problem) => {
    const found = parseTypedGame(ENGLISH, answer, typed, true).problem;
    expect(wordleCoachMessages.typedGameProblem(found)).toBe(problem);
  });
});
