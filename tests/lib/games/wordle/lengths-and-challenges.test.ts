import { expect, test } from 'vitest';
import { openChallenge } from '../../../../lib/games/wordle/model/challenge.ts';
import { shareText } from '../../../../lib/games/wordle/model/share.ts';
import { challengeCode } from '../../../../lib/games/wordle/rules/link.ts';
import { playedIn } from '../../../../lib/guessing/records/stats.ts';
import { squaresFor } from '../../../../lib/guessing/squares.ts';
import { inEnglish } from '../../../../lib/messages/messages.ts';
import { CLASSIC } from '../../../../lib/tiles.ts';
import { setting, unlimited } from '../../../support/games.ts';
import { parseLink } from '../../../support/links.ts';
import { createWorld, wait } from '../../../support/world.ts';

// Frozen: links in the world must go on opening.
const CODE = 'w1.emVwaHlyfEEgc29mdCB3aW5k.0joelah';

test.each([4, 6, 7, 8])(
  'a game of %i letters counts in the stats of its own length',
  async (length) => {
    const page = await createWorld(setting('length', length)).open();
    await page.guess('z'.repeat(9));
    await page.guess(page.wordle.game.value.secret);
    expect(page.wordle.game.value.guesses[0]).toHaveLength(length);
    expect([page.stats('unlimited', length).wins[1], playedIn(page.stats('unlimited', 5))]).toEqual(
      [1, 0],
    );
  },
);

test('a new length waits for the next game, and never reaches the daily', async () => {
  const { wordle } = await createWorld(unlimited('crane', ['toast'])).open();
  const lengths = [
    () => wordle.settings.length.set(7),
    wordle.newGame,
    () => wordle.show('daily'),
  ].map((step) => {
    step();
    return wordle.length.value;
  });
  expect(lengths).toEqual([5, 7, 5]);
});

test('hints are saved with the game, and the shared result tells of them', async () => {
  const world = createWorld(unlimited('crane'));
  const page = await world.open();
  page.wordle.hint();
  await page.guess('toast');
  page.wordle.hint();
  await page.guess('crane');
  const game = (await world.open()).wordle.game.value;
  expect(game.hints).toEqual([0, 1]);
  expect(shareText(inEnglish, 'W', game, squaresFor(CLASSIC, false))).toContain('W 2/6 (2 hints)');
});

test('a challenge’s code hides its word, and a broken one names the cause', () => {
  expect(parseLink(CODE)).toEqual({ secret: 'zephyr', clue: 'A soft wind' });
  expect(challengeCode(parseLink(CODE))).not.toMatch(/zephyr/i);
  expect(() => parseLink(challengeCode({ secret: 'at', clue: '' }))).toThrow('damaged');
});

test('a challenge keeps its progress, counts for nothing, and leaves Unlimited alone', async () => {
  const page = await createWorld({
    ...unlimited('crane', ['toast']),
    ...setting('realWordsOnly', true),
  }).open();
  const challenge = { secret: 'blorple', clue: '' };
  openChallenge(page.app, challenge);
  await page.guess('example');
  page.wordle.newGame();
  await wait();
  expect(page.board()).toEqual(['toast ..G..']);
  openChallenge(page.app, challenge);
  await page.guess('blorple');
  expect([page.board(), playedIn(page.stats('unlimited', 7))]).toEqual([
    ['example ....GGG', 'blorple GGGGGGG'],
    0,
  ]);
});
