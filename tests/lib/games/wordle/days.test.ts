import { expect, test, vi } from 'vitest';
import { createWorld, wait, wordSource } from '../../../support/world.ts';

// 2026-03-10 is day 69.
const secret = wordSource.dailySecret;
const where = ({ wordle }) => `${wordle.mode.value} ${wordle.number.value}`;

async function inDaily(time) {
  const world = createWorld({}, time);
  const page = await world.open();
  page.wordle.show('daily');
  return { world, page };
}

async function later(world, time) {
  vi.setSystemTime(new Date(time));
  return world.open();
}

test('a first opening is in Unlimited, and writes nothing', async () => {
  const world = createWorld();
  expect(where(await world.open())).toBe('unlimited 0');
  expect(await world.dump()).toEqual({});
});

test('the mode is remembered, and each mode keeps its own game and letters', async () => {
  const { world, page } = await inDaily();
  await page.guess('zzzzz', 'ab');
  page.wordle.show('unlimited');
  page.type('cd');
  page.wordle.show('daily');
  const next = await world.open();
  expect([where(next), next.wordle.letters.value]).toEqual(['daily 69', 'ab']);
  next.wordle.show('unlimited');
  expect(next.board()).toEqual(['cd']);
});

test.each(['the same page', 'a reopened popup'])(
  'a daily begun at 23:58 and won at 00:03 in %s counts for the day it began',
  async (surface) => {
    const { world, page } = await inDaily('2026-03-10T23:58');
    await page.guess('zzzzz');
    await wait(5 * 60_000);
    const last = surface === 'the same page' ? page : await world.open();
    await last.guess(secret(69));
    expect(last.wallClock.today.value).toBe(70);
    expect(last.stats('daily')).toMatchObject({ wins: [0, 1, 0, 0, 0, 0], streak: 1 });
  },
);

test('a daily is begun by its first letter', async () => {
  const { page } = await inDaily('2026-03-10T23:59:58');
  page.type(secret(69)[0]);
  await wait(4000);
  await page.guess(secret(69).slice(1));
  expect(page.stats('daily').streak).toBe(1);
});

test('a page left open keeps its board when another page opens on the new day', async () => {
  const { world, page } = await inDaily();
  await page.guess('zzzzz');
  const morning = await later(world, '2026-03-11T08:00');
  expect([where(page), where(morning)]).toEqual(['daily 69', 'daily 70']);
  expect(morning.wordle.isUnfinished(69)).toBe(true);
});

test('playing on a page left open brings the other pages to its board', async () => {
  const { world, page } = await inDaily();
  await page.guess('zzzzz');
  const morning = await later(world, '2026-03-11T08:00');
  page.type('a');
  await wait();
  expect([where(morning), where(await world.open())]).toEqual(['daily 69', 'daily 69']);
});

test.each([
  ['', 'daily 70'],
  ['zzzzz', 'unlimited 1'],
])('after yesterday’s daily and Unlimited guess "%s", the day opens on %s', async (word, place) => {
  const { world, page } = await inDaily();
  await page.guess(secret(69));
  page.wordle.newGame();
  await page.guess(word);
  expect(where(await later(world, '2026-03-11T08:00'))).toBe(place);
});

test('only the day’s first opening moves to the daily', async () => {
  const { world, page } = await inDaily();
  await page.guess(secret(69));
  (await later(world, '2026-03-11T08:00')).wordle.show('unlimited');
  expect(where(await later(world, '2026-03-11T09:00'))).toBe('unlimited 0');
});

test('when the date goes backward nothing is lost or counted twice', async () => {
  const { world, page } = await inDaily('2026-03-31T20:00');
  await page.guess(secret(90));
  await (await later(world, '2026-04-01T01:00')).guess(secret(91));
  const west = await later(world, '2026-03-31T19:00');
  await west.guess(secret(90));
  expect([where(west), west.wordle.isOver.value]).toEqual(['daily 90', true]);
  expect(west.stats('daily')).toMatchObject({ wins: [2, 0, 0, 0, 0, 0], streak: 2 });
});

test('a hidden page without focus sets no timer, and a visible one only the clock’s', async () => {
  const page = await createWorld().open();
  page.presence.isFocused.value = false;
  expect(vi.getTimerCount()).toBe(1);
  page.presence.isVisible.value = false;
  expect(vi.getTimerCount()).toBe(0);
});
