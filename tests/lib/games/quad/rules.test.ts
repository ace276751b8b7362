import { describe, expect, test } from 'vitest';
import { evaluate, loadWords } from '../../../../lib/core/index.ts';
import { shareGrid } from '../../../../lib/games/quad/model/share.ts';
import { reviewQuad } from '../../../../lib/games/quad/rules/review.ts';
import { drawFour } from '../../../../lib/games/quad/rules/word-source.ts';
import { boardsOf, isOver, outcomeOf } from '../../../../lib/guessing/game.ts';
import { squaresFor } from '../../../../lib/guessing/squares.ts';
import { inEnglish } from '../../../../lib/messages/messages.ts';
import { finish } from '../../../../lib/steps.ts';
import { CLASSIC } from '../../../../lib/tiles.ts';
import { MISSES, marks } from '../../../support/games.ts';
import { FOUR, quadGame } from '../../../support/quad.ts';

test('a guess is played on every board that is still unsolved', () => {
  const boards = boardsOf(quadGame(['lemon', 'melon']));
  expect(boards.map((rows) => rows.map((row) => marks(row.evaluations)))).toEqual([
    ['.Y..Y', '.Y..Y'],
    ['GGGGG'],
    ['..YYY', 'G..YY'],
    ['Y....', '..G..'],
  ]);
});

test.each([
  ['three words', FOUR.slice(1), undefined],
  ['four words in any order', FOUR.toReversed(), 'won'],
  ['eight guesses, with a word to go', [...MISSES.slice(1), ...FOUR.slice(1)], undefined],
  ['the fourth word at the ninth guess', [...MISSES.slice(1), ...FOUR], 'won'],
  ['three words in nine guesses', [...MISSES, ...FOUR.slice(1)], 'lost'],
  ['one word four times', Array(4).fill('crane'), undefined],
])('%s: %j is %s', (_, guesses, outcome) => {
  expect([outcomeOf(quadGame(guesses)), isOver(quadGame(guesses))]).toEqual([outcome, !!outcome]);
});

test('Unlimited deals every word before any returns, and never one twice in a game', () => {
  const words = [...'abcdefghij'];
  for (let seed = 0; seed < 50; seed++) {
    let deck = { seed, last: '' };
    const games = Array.from({ length: 6 }, () => {
      deck = drawFour(words, deck);
      return deck.last.split(' ');
    });
    expect(games.map((four) => new Set(four).size)).toEqual(Array(6).fill(4));
    expect(games.flat().slice(0, 10).sort()).toEqual(words);
  }
});

describe('the share text', () => {
  const shared = (game) => shareGrid(inEnglish, 'Quad #9', game, squaresFor(CLASSIC, false));
  const keycaps = (digits) => digits.replace(/\d/g, '$&\ufe0f\u20e3');

  test('has the guess that solved each board, and the boards two by two', () => {
    expect(shared(quadGame(['lemon', 'crane', 'tulip', 'mango'])).split('\n')).toEqual([
      'Quad #9 4/9',
      keycaps('2143'),
      '',
      '⬜🟨⬜⬜🟨 🟩🟩🟩🟩🟩',
      '🟩🟩🟩🟩🟩 ➖➖➖➖➖',
      '',
      '⬜⬜🟨🟨🟨 🟨⬜⬜⬜⬜',
      '⬜⬜🟨🟨⬜ ⬜⬜⬜⬜⬜',
      '⬜⬜⬜⬜⬜ 🟩🟩🟩🟩🟩',
      '🟩🟩🟩🟩🟩 ➖➖➖➖➖',
    ]);
  });

  test.each([
    [quadGame([...MISSES, ...FOUR.slice(1)]), `X/9\n❌${keycaps('789')}\n`],
    [quadGame(FOUR, { revealed: true }), 'X/9 (revealed)\n'],
  ])('tells how the game went, and no letter of it', (game, start) => {
    expect(shared(game)).toContain(`Quad #9 ${start}`);
    expect(shared(game).split('\n').slice(1).join()).not.toMatch(/[a-z]/i);
  });
});

describe('the review', async () => {
  const answers = (await loadWords(5)).answers.filter((_, at) => at % 8 === 0);
  const words = { answers, guesses: answers };
  const reviewOf = (secrets, guesses) =>
    finish(reviewQuad(words, { secret: secrets.join(' '), guesses }));

  test('has the words left on each board, with secrets that the list lacks among them', () => {
    const guesses = ['toast', 'lemon', 'lemon', 'tulip', ...MISSES.slice(1)];
    const { turns } = reviewOf(FOUR, guesses);
    const all = [...new Set([...answers, ...FOUR])].sort();
    const leftAfter = (made) => (secret) => {
      if (made.includes(secret))
        return made.indexOf(secret) === made.length - 1 ? 'solved' : undefined;
      return all.filter((word) =>
        made.every((guess) => marks(evaluate(word, guess)) === marks(evaluate(secret, guess))),
      );
    };
    expect(turns.map(({ left }) => left)).toEqual(
      guesses.map((_, at) => FOUR.map(leftAfter(guesses.slice(0, at + 1)))),
    );
  });

  test('has the coach play a word once it is certain, and only possible words at the end', () => {
    const { turns } = reviewOf(FOUR, ['crank', ...Array(8).fill('zzzzz')]);
    expect(turns[0].left[0]).toEqual(['crane']);
    expect(turns[1].coachs).toBe('crane');
    const blind = reviewOf(FOUR, Array(9).fill('qqqqq')).turns;
    for (const { coachs, left } of blind.slice(5)) expect(left.flat()).toContain(coachs);
  });

  test('takes either of two certain words for as good as any', () => {
    for (const word of ['crane', 'lemon']) {
      const { turns } = reviewOf(FOUR, ['crank', 'demon', word, 'zzzzz']);
      expect(turns[1].left.slice(0, 2)).toEqual([['crane'], ['lemon']]);
      expect(turns.slice(2).map(({ isAsGood }) => isAsGood)).toEqual([true, false]);
    }
  });

  test('has the coach win without knowing the secrets, and agree with its own game', () => {
    const openers = [0, 1, 2, 3, 4].map((start) => {
      const secrets = [0, 50, 100, 150].map((at) => answers[start + at]);
      const { coachGame } = reviewOf(secrets, []);
      expect(coachGame).toEqual(expect.arrayContaining(secrets));
      expect(new Set(coachGame).size).toBe(coachGame.length);
      expect(reviewOf(secrets, coachGame).turns.map(({ coachs }) => coachs)).toEqual(coachGame);
      return coachGame[0];
    });
    expect(new Set(openers).size).toBe(1);
  });
});
