import { expect, test } from 'vitest';
import { noteAllDone, readBadge } from '../../../lib/daily/badge.ts';
import { choiceEntry } from '../../../lib/daily/chosen.ts';
import { weekOf } from '../../../lib/daily/week.ts';
import { GAMES } from '../../../lib/games/index.ts';
import { kindsOf } from '../../../lib/games/wordle/records/kinds.ts';
import { allDoneOn } from '../../../lib/storage/kinds/device.ts';
import { mergeRecords } from '../../../lib/storage/player-records.ts';
import { setting } from '../../support/games.ts';
import { openQuad, quadWordsOn } from '../../support/quad.ts';
import { chosenIn, registry } from '../../support/registry.ts';
import { createWorld, loaded, wait, wordSource } from '../../support/world.ts';

// 2026-03-10 is day 69.
const choice = (id, value, stamp = 1) => ({ [`daily-choice.1.${id}`]: { value, stamp } });
const badgeOf = ({ store }) => readBadge(store, registry, GAMES, 69);

async function isAllDone(world) {
  await noteAllDone(world.store, registry, GAMES, 69);
  return allDoneOn.read(await world.dump()) === 69;
}

test.each([
  [{}, '2'],
  [choice('quad', true), '3'],
  [choice('wordle', false), '1'],
  [{ ...choice('wordle', false), ...choice('quartiles', false) }, ''],
  [{ ...choice('quad', true), ...setting('showBadge', false) }, ''],
  [choice('chess', true), '2'],
  [{ 'daily-choice.1.wordle': 'junk' }, '2'],
])('with %j the badge is "%s", and the day is not done', async (records, badge) => {
  const world = createWorld(records);
  expect([await badgeOf(world), await isAllDone(world)]).toEqual([badge, false]);
});

test('the day is done with the chosen dailies, until one more is chosen', async () => {
  const world = createWorld(choice('quartiles', false));
  const page = await world.open();
  page.wordle.show('daily');
  await page.guess(wordSource.dailySecret(69));
  await loaded();
  expect([await badgeOf(world), await isAllDone(world)]).toEqual(['', true]);
  await world.store.set(choice('quad', true));
  expect([await badgeOf(world), await isAllDone(world)]).toEqual(['1', false]);
  await (await openQuad(world)).guess(...quadWordsOn(69));
  expect([await badgeOf(world), await isAllDone(world)]).toEqual(['', true]);
  await world.store.set(setting('wordLanguage', 'es'));
  expect(await badgeOf(world)).toBe('');
  await world.store.set(choice('wordle-es', true));
  expect(await badgeOf(world)).toBe('1');
});

test.each(['daily', 'unlimited'])(
  'Quad joins at its first %s guess, and no sooner',
  async (mode) => {
    const world = createWorld();
    const page = await openQuad(world);
    page.quad.newGame();
    page.quad.show(mode);
    await page.guess('zzzz');
    expect(chosenIn(await world.dump())).toEqual(['wordle-en', 'quartiles']);
    await page.guess('z');
    expect(chosenIn(await world.dump())).toContain('quad-en');
  },
);

test('playing Quad does not override the player’s “off”', async () => {
  const world = createWorld(choice('quad', false));
  await (await openQuad(world)).guess('zzzzz');
  expect(await world.dump()).toMatchObject(choice('quad', false));
});

test('nor does it on a page that has yet to hear of it', async () => {
  const world = createWorld();
  const deaf = await openQuad(world, {}, { store: { ...world.store, watch: () => () => {} } });
  deaf.type('zzzzz');
  await wait();
  await world.store.set(choice('quad', false));
  deaf.quad.submit();
  await wait();
  expect([deaf.quad.used.value, chosenIn(await world.dump())]).toEqual([
    1,
    ['wordle-en', 'quartiles'],
  ]);
});

test('nor on another device, however long ago it was switched off', async () => {
  const world = createWorld();
  await (await openQuad(world)).guess('zzzzz');
  const merged = mergeRecords(registry, await world.dump(), choice('quad', false));
  expect(chosenIn(merged)).not.toContain('quad-en');
});

test('a choice wins over one from a device whose clock is ahead', () => {
  const ahead = choice('wordle', false, 5000);
  const ours = choiceEntry(ahead, 'wordle', true, 1000);
  expect(chosenIn(mergeRecords(registry, ours, ahead))).toContain('wordle-en');
});

/** Dailies of Wordle that were won on these days. */
const wins = (tag, days) =>
  days.reduce((all, day) => kindsOf(tag).results.entryWith(all, day, 'sAB'), {});

test.each([
  ['was tried yesterday', [68], ['wordle-en', 'wordle-es']],
  ['was tried once, and its streak has lapsed', [66], ['wordle-en']],
  ['was played twice in a fortnight', [58, 66], ['wordle-en', 'wordle-es']],
  ['has not been played for a fortnight', [50, 51], ['wordle-en']],
])('beside a long English history, Spanish %s', (_, days, chosen) => {
  const records = {
    ...wins('en', [1, 2, 3]),
    ...wins('es', days),
    ...setting('wordLanguage', 'es'),
  };
  expect(chosenIn(records)).toEqual([...chosen, 'quartiles']);
});

test('a language that was given up for another has no card', () => {
  const old = wins('en', [1, 2, 3, 4, 5, 6]);
  expect(chosenIn({ ...old, ...wins('de', [66, 67, 68]) })).toEqual(['wordle-de', 'quartiles']);
});

test('each language can be switched off, and a game that is off is off in all', () => {
  const both = { ...wins('en', [68]), ...wins('de', [68]) };
  expect(chosenIn({ ...both, ...choice('wordle-en', false) })).toEqual(['wordle-de', 'quartiles']);
  expect(chosenIn({ ...both, ...choice('wordle', false) })).toEqual(['quartiles']);
});

test.each([
  ['an imported streak of 400, and today’s win', { 69: 'won' }, 401, 'wwwwwww'],
  ['an imported streak of 3', {}, 3, 'uuuwwwu'],
  [
    'a streak that yesterday’s unfinished game may still keep',
    { 66: 'won', 67: 'won', 68: 'begun' },
    2,
    'uuuwwbu',
  ],
  ['a streak that runs into tomorrow', { 69: 'won', 70: 'won' }, 2, 'uuuuuuw'],
  ['a loss today', { 68: 'won', 69: 'lost' }, 0, 'uuuuuwl'],
])('the week agrees with %s', (_, days, streak, marks) => {
  const week = weekOf((day) => days[day] ?? 'unplayed', streak, 69);
  expect(week.map(({ status }) => status[0]).join('')).toBe(marks);
});
