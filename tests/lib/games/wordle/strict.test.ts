import { expect, test } from 'vitest';
import { shareText } from '../../../../lib/games/wordle/model/share.ts';
import { squaresFor } from '../../../../lib/guessing/squares.ts';
import { inEnglish } from '../../../../lib/messages/messages.ts';
import { without } from '../../../../lib/storage/store.ts';
import { CLASSIC } from '../../../../lib/tiles.ts';
import { firstRelease } from '../../../support/first-release.ts';
import { evasive, game, STRICT, setting, unlimited } from '../../../support/games.ts';
import { createWorld, wait, wordSource } from '../../../support/world.ts';

async function afterRoast(records = STRICT) {
  const world = createWorld({ ...unlimited('crane'), ...records });
  const page = await world.open();
  await page.guess('roast');
  return { world, page };
}

async function refusalOf(page, word) {
  const before = page.wordle.used.value;
  await page.guess(word);
  page.wordle.clear();
  return page.wordle.used.value === before ? page.message() : undefined;
}

test('a refusal names the clue and takes no row, also after a reload', async () => {
  const { world, page } = await afterRoast();
  expect(await refusalOf(page, 'react')).toBe('1st letter cannot be R');
  expect(await refusalOf(page, 'beach')).toBe('Guess must contain R');
  const next = await world.open();
  expect(await refusalOf(next, 'brass')).toBe('Guess cannot contain S');
  await next.guess('crane');
  expect([next.wordle.wasStrict.value, next.stats('unlimited').wins[1]]).toEqual([true, 1]);
});

test.each([
  ['hard mode alone', setting('hardMode', true)],
  ['strict mode once an older build has switched hard mode off', setting('strictMode', true)],
])('%s is not strict', async (_, records) => {
  const { world, page } = await afterRoast(records);
  expect([await refusalOf(page, 'react'), page.wordle.wasStrict.value]).toEqual([undefined, false]);
  expect(Object.keys(await world.dump()).join()).not.toContain('wordle-strict');
});

test.each([
  ['unlimited', 'wordle-unlimited.1', { 'wordle-strict-board.1.unlimited': [{ board: 0 }] }],
  ['daily', 'wordle-games.1.2026-03', { 'wordle-strict-openers.1.2026-03': { 69: ['zzzzz'] } }],
])(
  'a strict %s game is stored as a hard one, with a record beside it',
  async (mode, key, beside) => {
    const dumps = [];
    for (const records of [setting('hardMode', true), STRICT]) {
      const world = createWorld(records);
      const page = await world.open();
      page.wordle.show(mode);
      await page.guess('zzzzz');
      dumps.push(without(await world.dump(), ['held-settings.1.wordle']));
      page.dispose();
    }
    const [hard, strict] = dumps;
    expect(strict).toEqual({ ...hard, ...STRICT, ...beside });
    expect(firstRelease.kindOf(key, strict[key]).parse(strict[key])).toEqual(strict[key]);
    expect(Object.keys(beside).flatMap(firstRelease.kindsOf)).toEqual([]);
  },
);

test('it cannot be taken up after the first guess, and starts with the next game', async () => {
  const { page } = await afterRoast(setting('hardMode', true));
  page.wordle.settings.strictMode.set(true);
  expect([page.wordle.isStrict.value, await refusalOf(page, 'react')]).toEqual([false, undefined]);
  page.wordle.newGame();
  expect(page.wordle.isStrict.value).toBe(true);
});

test('once it is switched off and a clue is ignored, the game is only a hard one', async () => {
  const { page } = await afterRoast();
  page.wordle.settings.strictMode.set(false);
  await page.guess('react');
  page.wordle.settings.strictMode.set(true);
  await page.guess('crane');
  expect([page.wordle.isHard.value, page.wordle.isStrict.value]).toEqual([true, false]);
});

test('a game that an older build played on by the rules of hard mode is not strict', async () => {
  const page = await createWorld({
    ...STRICT,
    ...unlimited('crane', ['roast', 'react'], { hard: true }),
    'wordle-strict-board.1.unlimited': [{ board: 1 }],
  }).open();
  expect([page.wordle.isHard.value, page.wordle.isStrict.value]).toEqual([true, false]);
});

test('Undo brings a strict game back as strict, and a hard one as hard', async () => {
  for (const records of [STRICT, setting('hardMode', true)]) {
    const { page } = await afterRoast(records);
    page.wordle.newGame();
    page.wordle.settings.strictMode.set(true);
    page.wordle.undo();
    await wait();
    expect([page.board(), page.wordle.isStrict.value]).toEqual([
      ['roast Y.G..'],
      records === STRICT,
    ]);
    page.dispose();
  }
});

test('a strict daily does not make the next day, or its own practice, strict', async () => {
  const page = await createWorld(STRICT).open();
  page.wordle.show('daily', 68);
  await page.guess(wordSource.dailySecret(68));
  page.wordle.settings.strictMode.set(false);
  expect(page.wordle.isStrict.value).toBe(true);
  page.wordle.replay();
  await page.guess(wordSource.dailySecret(68));
  expect([page.wordle.slot.value, page.wordle.wasStrict.value]).toEqual(['practice', false]);
  page.wordle.show('daily', 69);
  await page.guess(wordSource.dailySecret(69));
  expect(page.wordle.wasStrict.value).toBe(false);
});

test('an evasive game can be strict, apart from the usual game of the same round', async () => {
  const page = await createWorld({
    ...STRICT,
    ...evasive(['crane', 'brake', 'tulip']),
    ...unlimited('crane', ['roast'], { hard: true }),
  }).open();
  await page.guess('roast');
  expect(await refusalOf(page, 'react')).toBe('1st letter cannot be R');
  page.wordle.settings.evasive.set(false);
  expect([page.wordle.isHard.value, page.wordle.isStrict.value]).toEqual([true, false]);
});

test('the share text marks it with two stars', () => {
  const won = game('crane', ['train', 'crane'], { hard: true, strict: true });
  expect(shareText(inEnglish, 'W', won, squaresFor(CLASSIC, false))).toMatch(/^W 2\/6\*\*\n/);
});
