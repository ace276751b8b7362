import { expect, test, vi } from 'vitest';
import { readBadge } from '../../../../lib/daily/badge.ts';
import { GAMES } from '../../../../lib/games/index.ts';
import {
  madeBoards,
  openMadeBoard,
  removeMadeBoard,
} from '../../../../lib/games/quartiles/model/made.ts';
import { replay } from '../../../../lib/games/quartiles/model/practice.ts';
import { newGame } from '../../../../lib/games/quartiles/rules/game.ts';
import { cluesFor } from '../../../../lib/games/quartiles/rules/hints.ts';
import { quartilesOf } from '../../../../lib/games/quartiles/rules/puzzle.ts';
import { PUZZLE, QUARTILE_WORDS } from '../../../support/boards.ts';
import { openQuartiles } from '../../../support/quartiles.ts';
import { registry } from '../../../support/registry.ts';
import { createWorld, loaded, wait } from '../../../support/world.ts';

// 2026-03-10 is day 69.
const seeded = (time) =>
  createWorld({ 'quartiles-games.1.2026-03': { 69: newGame(PUZZLE) } }, time);

async function open(world = seeded()) {
  const page = await world.open();
  const model = await openQuartiles(page);
  const names = (places) => places.map((place) => model.game.value.tiles[place]);
  return {
    page,
    model,
    stats: (mode) => page.rankStats(mode),
    pinned: () => names(model.arrangement.value.pinned).join(''),
    loose: () => names(model.arrangement.value.loose),
  };
}

test('toasts tell apart a new word, a repeat, a non-word and an obscure word', async () => {
  const { page, model } = await open();
  const messages = [];
  for (const word of ['power', 'power', 'poad', 'powerhouse', 'po', 'pow']) {
    await model.enter(word);
    messages.push(page.message());
  }
  expect(messages).toEqual([
    'POWER +2',
    'POWER is already found',
    'POAD is not in the word list',
    'POWERHOUSE +8. A Quartile!',
    'PO is a word, but too obscure to score',
    'W is not a whole tile',
  ]);
  expect(model.game.value.found).toEqual(['power', 'powerhouse']);
});

test('the fifth Quartile adds the bonus', async () => {
  const { page, model } = await open();
  await model.enter(...QUARTILE_WORDS);
  expect([page.message(), model.cue.value.name]).toEqual([
    'THERMOSTAT +48. All five Quartiles!',
    'triumph',
  ]);
});

test('a fifth tile is refused, and a picked one is put back', async () => {
  const { page, model } = await open();
  for (const place of [0, 1, 2, 3, 4]) model.toggle(place);
  expect(page.message()).toBe('A word has at most four tiles');
  model.toggle(1);
  model.reorder(0, 2);
  expect(model.tray.value.picked).toEqual([2, 3, 0]);
});

test('found Quartiles are pinned in turn and stay playable; shuffle and sort move only the rest', async () => {
  const { model, pinned, loose } = await open();
  await model.enter('thermostat', 'admittance', 'admit');
  model.shuffle();
  model.sort();
  expect([pinned(), model.game.value.found.length]).toEqual(['thermostatadmittance', 3]);
  expect(loose()).toEqual(PUZZLE.tiles.slice(4, 16).sort());
  model.isLocking.set(false);
  model.sort();
  expect([pinned(), loose()]).toEqual(['', PUZZLE.tiles.toSorted()]);
});

test('hints give a length, a meaning, then tiles, and stop before the last', async () => {
  const { model } = await open();
  for (const _ of [1, 2, 3, 4, 5, 6]) await model.takeHint('quartile');
  expect(model.game.value.hints).toEqual([
    ...['length', 'meaning', 'tile1', 'tile2', 'tile3'].map((step) => `admittance:${step}`),
    'agricultural:length',
  ]);
  expect(cluesFor(model.game.value, 'quartile')[0].tiles).toEqual(['ad', 'mit', 'tan']);
});

test('giving up freezes the score and closes the day', async () => {
  const world = seeded();
  const { model, stats } = await open(world);
  await model.enter('power');
  model.giveUp();
  await model.enter('powerhouse');
  expect([model.game.value.found, stats('daily').boards[0]]).toEqual([['power'], 1]);
  expect(await readBadge(world.store, registry, GAMES, 69)).toBe('1');
});

test('two pages’ words both stand, and a reopened page has the tray and the order', async () => {
  const world = seeded();
  const [one, two] = [await open(world), await open(world)];
  await Promise.all([one.model.enter('power'), two.model.enter('house')]);
  two.model.shuffle();
  for (const letter of 'thermo') two.model.type(letter);
  const next = await open(world);
  expect([next.model.game.value.found, next.model.tray.value.pending]).toEqual([
    ['house', 'power'],
    'o',
  ]);
  expect(next.loose()).toEqual(two.loose());
});

test('Expert after midnight counts for the day begun; a day later it does not', async () => {
  const streaks = [];
  for (const later of ['2026-03-11T00:03', '2026-03-12T00:03']) {
    const { model, stats } = await open(seeded('2026-03-10T23:58'));
    await model.enter('ad');
    vi.setSystemTime(new Date(later));
    await model.enter(...PUZZLE.words);
    streaks.push(stats('daily').bestStreak);
  }
  expect(streaks).toEqual([1, 0]);
});

test('the next morning opens on the new daily, and practice changes nothing', async () => {
  const world = seeded();
  const { model, stats } = await open(world);
  await model.enter('ad');
  model.giveUp();
  replay(model.records.value, model);
  await model.enter(...PUZZLE.words);
  expect([model.game.value.found.length, stats('daily').boards]).toEqual([
    25,
    [1, 0, 0, 0, 0, 0, 0],
  ]);
  vi.setSystemTime(new Date('2026-03-11T09:00'));
  expect((await open(world)).model.selected.value).toMatchObject({ mode: 'daily', id: '70' });
});

test('a replay that is asked for as the board opens opens as practice', async () => {
  const world = createWorld({
    'quartiles-games.1.2026-03': { 69: { ...newGame(PUZZLE), gaveUp: true } },
  });
  const model = await openQuartiles(await world.open());
  replay(model.records.value, model);
  await loaded();
  expect([model.slot.value, model.game.value.gaveUp]).toEqual(['practice', false]);
});

test('each theme keeps its own progress', async () => {
  const { model, stats } = await open();
  for (const id of ['cosmos', 'cell', 'cosmos']) {
    model.show('theme', id);
    await loaded();
    await model.enter('exoplanet');
  }
  expect([model.game.value.found, stats('theme').boards[0]]).toEqual([['exoplanet'], 1]);
});

test('Unlimited counts each board once, keeps a streak, and repeats no recent Quartile', async () => {
  const { model, stats } = await open();
  model.show('unlimited');
  await loaded();
  const seen = [];
  const streaks = [];
  for (const count of [99, 99, 0, 1, 99, ...Array(46).fill(0)]) {
    seen.push(...quartilesOf(model.game.value.tiles));
    await model.enter(...model.game.value.words.slice(0, count));
    await Promise.all([model.dealUnlimited(), loaded()]);
    streaks.push(stats('unlimited').streak);
  }
  expect(streaks.slice(0, 5)).toEqual([1, 2, 2, 0, 1]);
  expect(stats('unlimited').boards).toEqual([1, 0, 0, 0, 0, 0, 3]);
  expect(new Set(seen).size).toBe(51 * 5);
});

test('opening a made board again keeps its progress', async () => {
  const { page, model } = await open();
  for (const word of ['power', 'house']) {
    await openMadeBoard(page.app, { tiles: PUZZLE.tiles, title: 'Mine' });
    await loaded();
    await model.enter(word);
    model.show('daily');
    await wait();
  }
  await openMadeBoard(page.app, { tiles: PUZZLE.tiles, title: 'Mine' });
  await loaded();
  expect(model.game.value).toMatchObject({ title: 'Mine', found: ['house', 'power'] });
});

test('a made board that is removed takes nothing else with it', async () => {
  const world = createWorld();
  const { app } = await world.open();
  const quartiles = await openQuartiles({ app });
  for (const title of ['Kept', 'Unwanted'])
    await openMadeBoard(app, { tiles: PUZZLE.tiles, title });
  await loaded();
  await removeMadeBoard(app, quartiles.selected.value.id);
  await loaded();
  expect(quartiles.slot.value).toBe('daily');
  expect((await madeBoards((await world.open()).app)).map(({ title }) => title)).toEqual(['Kept']);
});
