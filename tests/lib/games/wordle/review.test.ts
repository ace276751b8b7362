import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hintsOf } from '../../../../lib/games/wordle/rules/coach/hints.ts';
import { lessonOf } from '../../../../lib/games/wordle/rules/coach/lesson.ts';
import { parseTypedGame } from '../../../../lib/games/wordle/rules/coach/typed-game.ts';
import { lessonText, typedGameProblemText } from '../../../../lib/games/wordle/wording.ts';
import { loadCoachWords } from '../../../../lib/guessing/coach-words.ts';
import { candidatesAfter } from '../../../../lib/guessing/solver/position.ts';
import { createReviewer } from '../../../../lib/guessing/solver/review.ts';
import { inEnglish } from '../../../../lib/messages/messages.ts';
import { pick, seededRandom } from '../../../../lib/random.ts';
import { finish } from '../../../../lib/steps.ts';
import { ENGLISH } from '../../../../lib/words/languages/english.ts';
import { loadWords } from '../../../../lib/words/load.ts';
import { isUnsuitable } from '../../../../lib/words/unsuitable.ts';
import { game, rowsAgainst } from '../../../support/games.ts';

const words = await loadCoachWords('crane', false);
function reviewerOf(lists) {
  const inSteps = createReviewer(lists);
  return (game) => finish(inSteps(game));
}
const lessons = (turns) =>
  turns.map((turn, row) =>
    lessonText(inEnglish, lessonOf(turn, turns.slice(0, row)), turn, ENGLISH.display),
  );
const reviewer = reviewerOf(words);
const review = (secret, guesses, hard = false) => reviewer({ secret, guesses, hard });

/** As the game does it: against the narrowest list that has the answer. */
const reviewAny = async (secret, guesses, hard = false) =>
  reviewerOf(await loadCoachWords(secret, false))({ secret, guesses, hard });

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
  const secrets = candidatesAfter(words.answers, rowsAgainst('crane', ...clues));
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
  const small = reviewerOf({
    answers: ['bill', 'fill', 'hill', 'mill'],
    guesses: ['bfhx', 'bill'],
  });
  const turnFor = (secret, guess) => small({ secret, guesses: [guess], hard: false }).turns[0];

  test('guessing one takes 2.5 guesses on average and the best guess 2, so it scores 49', () => {
    expect(turnFor('hill', 'bill')).toMatchObject({
      skill: 49,
      before: 4,
      after: 3,
      left: ['fill', 'hill', 'mill'],
    });
    expect(lessons([turnFor('hill', 'bill')])).toEqual([
      'Your word could have left 3 words; BFHX at most 1.',
    ]);
  });

  test('hitting it is lucky, and missing it is not', () => {
    expect([turnFor('bill', 'bill').luck, turnFor('hill', 'bill').luck]).toEqual([87, 37]);
  });

  test('a non-word that tells nothing scores 0', () => {
    expect(turnFor('hill', 'zzzz')).toMatchObject({ skill: 0, luck: 50, after: 4 });
  });
});

describe('the coach is never absurd', () => {
  test('for any real answer and any guesses', { timeout: 60_000 }, async () => {
    // Four letters keep this quick, and have as many plurals and oddities as five.
    const real = (await loadWords(4)).guesses;
    const reviewers = new Map();
    const anyWord = fc.nat(real.length - 1).map((index) => real[index]);
    // A number picks among the words that fit so far, as most players' guesses do.
    const anyGuesses = fc.array(fc.oneof(anyWord, fc.nat()), { minLength: 1, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(anyWord, anyGuesses, async (secret, picks) => {
        const guesses = [];
        for (const next of [...picks, secret]) {
          if (guesses.includes(secret)) break;
          const fitting = candidatesAfter(real, rowsAgainst(secret, ...guesses));
          guesses.push(typeof next === 'number' ? fitting[next % fitting.length] : next);
        }
        const lists = await loadCoachWords(secret, false);
        const size = lists.answers.length;
        if (!reviewers.has(size)) reviewers.set(size, reviewerOf(lists));
        const { turns, coachGame } = reviewers.get(size)({ secret, guesses, hard: false });

        for (const rows of [turns, coachGame]) {
          const counts = rows.map(({ after }) => after);
          expect(counts).toEqual(counts.toSorted((a, b) => b - a));
        }
        for (const [row, { guess, before, after, left, alternatives }] of turns.entries()) {
          expect(before).toBe(turns[row - 1]?.after ?? before);
          if (guess !== secret && after <= 100) expect(left).toContain(secret);
          expect(alternatives.map((other) => other.guess)).not.toContain(guess);
          expect(lessons(turns)[row]).not.toContain(guess.toUpperCase());
        }
        expect(turns.at(-1).skill).toBeGreaterThan(0);
      }),
      { numRuns: 25 },
    );
  });

  test('WIDER wins with some skill, and was among the words left', async () => {
    const { turns } = await reviewAny('wider', ['crane', 'rider', 'wider']);
    expect([turns[2].skill > 0, turns[1].left.includes('wider')]).toEqual([true, true]);
  });

  test.each(['foxes', 'crwth', 'zzane'])(
    'the list is widened for all of a game of %s',
    async (secret) => {
      expect([words.isWidened, (await loadCoachWords(secret, false)).isWidened]).toEqual([
        false,
        true,
      ]);
      const { turns, coachGame } = await reviewAny(secret, ['slime', 'tough', 'crash']);
      const counts = coachGame.map(({ after }) => after);
      expect(counts).toEqual(counts.toSorted((a, b) => b - a));
      expect(turns[0].before).toBeGreaterThan(words.answers.length);
      expect(turns[2].left).toContain(secret);
    },
  );

  test('BIGHT is not advised to someone who played it', async () => {
    const played = ['crane', 'sight', 'might', 'light', 'fight', 'bight'];
    expect(lessons((await reviewAny('tight', played, true)).turns)[5]).toMatch(
      /^Your word fits the clues, but is not on the coach’s list, as [TW]IGHT is\.$/,
    );
  });
});

test.each([
  [['crane', 'brick'], 'sugar', 'You knew that R was not second.'],
  [['crane', 'cloud'], 'sugar', 'You knew that there was no C.'],
  [['crane', 'moist', 'sugar'], 'sugar', /^(It was the only word left|Well played|It won)/],
  [['fuzzy'], 'crane', /^Your word could have left [\d,]+ words; [A-Z]{5} at most \d+\.$/],
  [['crane', 'crane'], 'abbey', 'You had played this word already'],
  [['crane'], 'abbey', 'Well played'],
  [['crane'], 'crane', 'It won at the first try!'],
  [['slate', 'crony', 'crown'], 'crown', 'It won'],
])('the lesson of %j against %s is one plain sentence', (guesses, secret, lesson) =>
  expect(lessons(review(secret, guesses).turns).at(-1)).toMatch(lesson),
);

test('a word that was played before is no alternative, even where few are left', () => {
  const played = ['crane', 'shade', 'shake', 'shame', 'shape', 'shave'];
  const { alternatives } = review('shave', played, true).turns[4];
  expect(alternatives.map(({ guess }) => guess).sort()).toEqual(['shale', 'shave']);
});

test('a guess has three familiar alternatives, the best first', () => {
  for (const { alternatives } of review('crane', ['fuzzy', 'moist']).turns) {
    const skills = alternatives.map(({ skill }) => skill);
    expect(skills).toEqual(skills.toSorted((a, b) => b - a));
    expect(alternatives.filter(({ guess }) => words.guesses.includes(guess))).toHaveLength(3);
  }
});

test.each([4, 5, 6, 7, 8])(
  'at length %i the coach finds the secret, and knows no slur',
  async (length) => {
    const lists = await loadCoachWords((await loadWords(length)).answers[0], true);
    const [opener, secret] = [lists.answers[9], lists.answers[999]];
    expect(
      reviewerOf(lists)({ secret, guesses: [opener], hard: false }).coachGame.at(-1).guess,
    ).toBe(secret);
    expect([...lists.answers, ...lists.guesses].filter(isUnsuitable)).toEqual([]);
  },
);

test('with an unlisted secret, other words that fit the clues are not called wasted', async () => {
  const { turns } = await reviewAny('pills', [
    'crane',
    'moist',
    'fills',
    'hills',
    'kills',
    'pills',
  ]);
  expect(Math.min(turns[3].skill, turns[4].skill)).toBeGreaterThan(0);
});

test('on the last row, a word that cannot be the answer scores 0', () => {
  const lastOf = (guess) => review('crane', [...Array(5).fill('slate'), guess]).turns[5];
  expect([lastOf('fuzzy').skill, lastOf('brake').skill]).toEqual([0, 99]);
});

describe('hints', () => {
  const answers = ['crane', 'crave', 'craze', 'brave'];
  const sources = { words: { answers, guesses: answers }, meaning: 'a tall bird' };

  test('each is worked out from the guesses before it, so later guesses do not change it', () => {
    const taken = (guesses) =>
      hintsOf(game('crane', guesses, { hints: [1, 1, 1, 1] }), sources).taken;
    expect(taken(['crate'])).toEqual([
      { step: 'count', count: 3, row: 1 },
      { step: 'letter', letter: 'n' },
      { step: 'place', letter: 'n', index: 3 },
      { step: 'meaning', text: 'a tall bird' },
    ]);
    expect(taken(['crate', 'plank'])).toEqual(taken(['crate']));
  });

  test('one with nothing to say is passed over, and so not counted', () => {
    const next = (hints, meaning) =>
      hintsOf(game('crane', ['nacre'], { hints }), { ...sources, meaning }).next?.step;
    expect([next([1]), next([1, 1], 'a bird'), next([1, 1])]).toEqual([
      'place',
      'meaning',
      undefined,
    ]);
  });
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

  test('takes the last guess as the answer unless told otherwise', () => {
    const secretFor = (answer) => parseTypedGame(ENGLISH, answer, 'slate crane', false).secret;
    expect([secretFor(' '), secretFor('brave')]).toEqual(['crane', 'brave']);
  });

  test.each([
    ['crane', 'slate cat', 'Guess 2, CAT, has 3 letters, but the answer has 5.'],
    ['crane', 'crane slate', 'Guess 2, SLATE, comes after the answer was found.'],
    ['crane', 'slate '.repeat(7), 'There are 7 guesses, but a game has at most 6.'],
    ['crane', 'sl@te', 'Guess 1, SL@TE, has “@”, which is not a letter in this game.'],
    ['crane', 'slate fuzzy', 'Guess 2, FUZZY, breaks hard mode: 3rd letter must be A.'],
    ['crane', ' ', 'Type at least one guess.'],
    ['cat', 'dog', 'The answer: It has 3 letters, and needs 4 to 8.'],
  ])('that cannot have happened says why (%#)', (answer, typed, problem) => {
    const found = parseTypedGame(ENGLISH, answer, typed, true).problem;
    expect(typedGameProblemText(inEnglish, found)).toBe(problem);
  });
});
