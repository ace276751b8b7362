// @vitest-environment happy-dom
import { cleanup, fireEvent } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { newGame } from '../../lib/games/quartiles/rules/game.ts';
import { PUZZLE } from '../support/boards.ts';
import { game, STRICT, setting, unlimited } from '../support/games.ts';
import { openQuartiles } from '../support/quartiles.ts';
import { click, settle, show } from '../support/rendered.tsx';
import { createWorld, wordSource } from '../support/world.ts';

const WELCOMED = { 'flag.1.welcomed': true };

/** Stores settings as sync does. */
async function arrive(world, settings) {
  for (const [name, value] of Object.entries(settings))
    await world.store.set({ [`setting.1.${name}`]: { value, stamp: Date.now() } });
  await settle();
}

async function reopen(world, page) {
  cleanup();
  page.app.dispose();
  return show(world);
}

async function dailyInPlay(records, host) {
  const world = createWorld({ ...WELCOMED, ...records });
  const page = await show(world, host);
  await click('Daily');
  await page.guess('z'.repeat(5));
  page.type('jum');
  return { world, page };
}

const IN_PLAY = ['zzzzz .....', 'jum'];

test.each(['wordle', 'quad'])(
  'another device’s language leaves a game of %s on the board, also over a reload',
  async (id) => {
    const { world, page } = await dailyInPlay({ 'game.2': id });
    const boardOf = ({ wordle: play }) => [play.language.tag, play.used.value, play.letters.value];
    await arrive(world, { wordLanguage: 'es' });
    expect(boardOf(page)).toEqual(['en', 1, 'jum']);
    expect(boardOf(await reopen(world, page))).toEqual(['en', 1, 'jum']);
  },
);

test('a game that has been played here keeps its language after the result too', async () => {
  const { world, page } = await dailyInPlay();
  await arrive(world, { wordLanguage: 'es' });
  page.wordle.clear();
  await page.guess(wordSource.dailySecret(69));
  await settle(3000);
  expect([page.wordle.language.tag, page.stats('daily').streak]).toEqual(['en', 1]);
  await click('New Game');
  expect(page.wordle.language.tag).toBe('en');
});

test('a game that has never been played here takes the language that arrives', async () => {
  const world = createWorld(WELCOMED);
  const page = await show(world);
  await arrive(world, { wordLanguage: 'de' });
  expect(page.wordle.language.tag).toBe('de');
});

test('the rules of a game in play stay as they were, and the next game has the new ones', async () => {
  const { world, page } = await dailyInPlay(STRICT);
  const rulesOf = ({ wordle }) => [
    wordle.isStrict.value,
    wordle.settings.realWordsOnly.current.value,
  ];
  await arrive(world, { hardMode: false, realWordsOnly: true });
  expect([page.board(), rulesOf(page)]).toEqual([IN_PLAY, [true, false]]);
  await click('Unlimited');
  expect(rulesOf(page)).toEqual([false, true]);
  await click('Daily');
  expect(rulesOf(page)).toEqual([true, false]);
  page.wordle.settings.hardMode.set(false);
  expect(rulesOf(page)).toEqual([false, false]);
});

const rulesIn = ({ wordle }) => ({
  hard: wordle.isHard.value,
  strict: wordle.isStrict.value,
  realWords: wordle.settings.realWordsOnly.current.value,
});

const OTHER_RULES = { hardMode: false, strictMode: false, realWordsOnly: true };

test('the rules stay with a game that Undo brings back', async () => {
  const world = createWorld({ ...WELCOMED, ...STRICT });
  const page = await show(world);
  await page.guess('zzzzz');
  await arrive(world, OTHER_RULES);
  for (const action of [page.wordle.newGame, page.wordle.undo]) {
    action();
    await settle(2000);
  }
  expect(page.board()).toHaveLength(1);
  expect(rulesIn(page)).toEqual({ hard: true, strict: true, realWords: false });
});

test.each(['wordle', 'quad'])(
  'they stay with a daily of %s after nine Unlimited games',
  async (id) => {
    const { world, page } = await dailyInPlay({ 'game.2': id, ...STRICT });
    await click('Unlimited');
    for (let round = 0; round < 9; round++) {
      await page.guess('zzzzz');
      page.wordle.newGame();
      await settle(2000);
    }
    await arrive(world, OTHER_RULES);
    await click('Daily');
    expect(page.wordle.settings.realWordsOnly.current.value).toBe(false);
    if (id === 'wordle') expect(rulesIn(page)).toMatchObject({ hard: true, strict: true });
  },
);

const BEGUN_ELSEWHERE = {
  'wordle-games.1.2026-03': { 69: game('crane', ['slate'], { hard: true, begunOn: 69 }) },
};

test('a daily that was begun on another device keeps its rules and its language', async () => {
  const world = createWorld({ ...WELCOMED, ...setting('hardMode', true) });
  const page = await show(world);
  await click('Daily');
  await world.store.set(BEGUN_ELSEWHERE);
  await settle();
  await arrive(world, { ...OTHER_RULES, wordLanguage: 'es' });
  expect(page.wordle.language.tag).toBe('en');
  expect(rulesIn(page)).toEqual({ hard: true, strict: false, realWords: false });
});

test.each([
  ['on another device', (world) => arrive(world, { hardMode: false }), true],
  ['on this device', (_, page) => page.wordle.settings.hardMode.set(false), false],
])('hard mode is switched off %s before such a daily is shown', async (_, switchOff, isHard) => {
  const world = createWorld({ ...WELCOMED, ...setting('hardMode', true), ...BEGUN_ELSEWHERE });
  const page = await show(world);
  await switchOff(world, page);
  await click('Daily');
  expect([page.wordle.used.value, page.wordle.isHard.value]).toEqual([1, isHard]);
  page.wordle.settings.hardMode.set(false);
  await settle();
  expect(rulesIn(await reopen(world, page)).hard).toBe(false);
});

test.each(['wordle', 'quad'])(
  'a look at Unlimited leaves the daily of %s in its language',
  async (id) => {
    const { world, page } = await dailyInPlay({ 'game.2': id });
    await arrive(world, { wordLanguage: 'es' });
    for (const mode of ['Unlimited', 'Daily']) await click(mode);
    const { language, used, letters } = page.wordle;
    expect([language.tag, used.value, letters.value]).toEqual(['en', 1, 'jum']);
  },
);

test.each([
  ['evasive games', unlimited('crane'), { evasive: true }],
  ['a shorter length', {}, { length: 4 }],
])(
  'another device’s choice of %s leaves the letters on an Unlimited board',
  async (_, records, chosen) => {
    const world = createWorld({ ...WELCOMED, ...records });
    const page = await show(world);
    page.type('toast');
    await arrive(world, chosen);
    expect([page.board(), page.wordle.variant.value]).toEqual([['toast'], undefined]);
  },
);

test('another device’s lock moves no tile of Quartiles', async () => {
  const world = createWorld({ 'quartiles-games.1.2026-03': { 69: newGame(PUZZLE) } });
  const quartiles = await openQuartiles(await world.open());
  await quartiles.enter('powerhouse');
  const before = quartiles.arrangement.value;
  await arrive(world, { lockQuartiles: false });
  expect(quartiles.arrangement.value).toEqual(before);
});

test('a reset on an empty device says that it clears the others', async () => {
  await show(createWorld(WELCOMED), { isExtension: true });
  for (const name of ['Settings', 'Reset stats…', 'Reset']) await click(name);
  expect(document.body.textContent).toContain('still clears your stats on the devices that sync');
});

test('full sync is told once on the board, and for as long as it lasts in Settings', async () => {
  await show(createWorld({ ...WELCOMED, 'flag.1.syncFull': true }), { isExtension: true });
  expect(document.body.textContent).toContain('Sync is full');
  await click('OK');
  expect(document.body.textContent).not.toContain('Sync is full');
  await click('Settings');
  expect(document.body.textContent).toContain('Sync is full');
});

test('an import that finds no room says so in the player’s words', async () => {
  const world = createWorld(WELCOMED);
  const set = (records, options) =>
    options
      ? world.store.set(records)
      : Promise.reject(new Error('Resource::kQuotaBytes quota exceeded'));
  await show(world, { surface: 'tab' }, { store: { ...world.store, set } });
  for (const name of ['Settings', 'Import…', 'Paste']) await click(name);
  const value = JSON.stringify({
    format: 'tilebreak-backup',
    version: 1,
    records: setting('shapes', true),
  });
  fireEvent.input(document.querySelector('.import textarea'), { target: { value } });
  for (const name of ['Preview', 'Import']) await click(name);
  expect(document.body.textContent).toContain('Storage is full. Free some space');
});
