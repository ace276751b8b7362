import { expect, test } from 'vitest';
import { readScores } from '../../../../lib/games/wordle/model/review-scores.ts';
import { ENGLISH_KINDS } from '../../../../lib/games/wordle/records/kinds.ts';
import { playedIn } from '../../../../lib/guessing/records/stats.ts';
import { firstRelease } from '../../../support/first-release.ts';
import { createFleet, DAY_MS } from '../../../support/fleet.ts';
import { game } from '../../../support/games.ts';

const dailyOn = async (device) => ENGLISH_KINDS.games.readDaily(await device.view(), 69);
const scoresOn = async (device, tag = 'en') =>
  readScores(await device.view(), tag).map(({ skill }) => skill);

/** Its time sorts last as text, which once let it beat any later copy with as many guesses. */
const ONE_GUESS = game('crane', ['toast'], { elapsed: 9999, begunOn: 69 });

test('hints outlast the device’s own older copy, which is no change received', async () => {
  const fleet = createFleet();
  const device = fleet.addDevice({ 'wordle-games.1.2026-03': { 69: ONE_GUESS } });
  for (const hints of [[1], [1, 1]]) {
    await fleet.settle();
    await device.guessDaily('hint');
    await fleet.settle();
    device.link.hearOwnWrite();
    await fleet.settle();
    expect((await dailyOn(device)).hints).toEqual(hints);
  }
  expect((await device.view())['sync-status.1'].receivedAt).toBeUndefined();
});

test('a hint that an earlier release stored in the game outlasts that copy too', async () => {
  const fleet = createFleet();
  const device = fleet.addDevice({ 'wordle-games.1.2026-03': { 69: ONE_GUESS } });
  await fleet.settle();
  await device.save({
    'wordle-games.1.2026-03': { 69: { ...ONE_GUESS, hints: [1], elapsed: 25_000 } },
  });
  await fleet.settle();
  expect((await dailyOn(device)).hints).toEqual([1]);
});

test('a hint reaches the other device, and counts in the game that is won there', async () => {
  const fleet = createFleet();
  const [laptop, desktop] = [
    fleet.addDevice({ 'wordle-games.1.2026-03': { 69: ONE_GUESS } }),
    fleet.addDevice(),
  ];
  await fleet.settle();
  await laptop.guessDaily('hint');
  await fleet.settle();
  await desktop.guessDaily('crane');
  await fleet.settle();
  expect(await dailyOn(laptop)).toMatchObject({ guesses: ['toast', 'crane'], hints: [1] });
});

test.each([
  ['counts in its game', ['toast', 'crane'], [1]],
  ['does not count in another game', ['slate', 'crane'], []],
  ['does not count in a game that was over by then', ['crane'], []],
])('a hint %s, when an earlier release has won the day', async (_, guesses, hints) => {
  const fleet = createFleet();
  const device = fleet.addDevice({ 'wordle-games.1.2026-03': { 69: ONE_GUESS } });
  await device.guessDaily('hint');
  const old = fleet.addDevice({}, 0, firstRelease);
  for (const guess of guesses) await old.guessDaily(guess);
  await fleet.settle();
  expect(await dailyOn(device)).toMatchObject({ guesses, hints });
  expect(await device.stats()).toEqual(await old.stats());
});

test('skill and luck follow the player: the latest thirty at once, and each one from then on', async () => {
  const fleet = createFleet();
  const laptop = fleet.addDevice();
  const skills = Array.from({ length: 45 }, (_, at) => at);
  async function review(some) {
    for (const skill of some) {
      await fleet.advance(2 * DAY_MS);
      await laptop.review(`g${skill}`, skill, 50);
    }
    await fleet.settle();
  }
  await review(skills.slice(0, 40));
  await laptop.review('es:a', 7, 7);
  const desktop = fleet.addDevice();
  await fleet.settle();
  expect([await scoresOn(desktop), await scoresOn(desktop, 'es')]).toEqual([
    skills.slice(10, 40),
    [7],
  ]);
  await review(skills.slice(40));
  expect([await scoresOn(laptop), await scoresOn(desktop)]).toEqual([skills, skills.slice(10)]);
  expect((await laptop.view())['sync-status.1'].receivedAt).toBeUndefined();
});

test('a review from another device joins those of its month that no page has read', async () => {
  const fleet = createFleet();
  const old = { 'wordle-reviews.1.2026-03': { a: { at: fleet.now() - 1, skill: 1, luck: 1 } } };
  const [laptop, desktop] = [fleet.addDevice(), fleet.addDevice(old)];
  await laptop.review('b', 2, 2);
  await fleet.settle();
  expect(await scoresOn(desktop)).toEqual([1, 2]);
  await desktop.update();
  await fleet.settle();
  expect(await scoresOn(laptop)).toEqual([1, 2]);
});

test('a reset on a new device can be undone there, although sync had the only copy', async () => {
  const fleet = createFleet();
  const lost = fleet.addDevice();
  await lost.guessDaily('crane');
  await lost.playUnlimited();
  await fleet.settle();
  lost.link.isOnline = false;
  await fleet.advance(DAY_MS);
  const fresh = fleet.addDevice();
  await fresh.reset();
  await fleet.settle();
  await fresh.undoReset();
  expect(Object.values(await fresh.stats()).map(playedIn)).toEqual([1, 1]);
});

test('a hard game is not strict because another game of its day was', async () => {
  const fleet = createFleet();
  const hard = game('crane', ['toast', 'crane'], { hard: true, begunOn: 69, endedOn: 69 });
  const [laptop] = [fleet.addDevice(), fleet.addDevice({ 'wordle-games.1.2026-03': { 69: hard } })];
  await laptop.guessStrictly('fuzzy');
  expect(await laptop.wasStrictOn(69)).toBe(true);
  await fleet.settle();
  expect([await dailyOn(laptop), await laptop.wasStrictOn(69)]).toEqual([hard, false]);
});

test('a strict win of an earlier release stays strict beside a strict game begun here', async () => {
  const fleet = createFleet();
  const won = game('crane', ['trace', 'crane'], { hard: true, begunOn: 69, endedOn: 69 });
  const laptop = fleet.addDevice();
  await laptop.guessStrictly('fuzzy');
  fleet.addDevice({
    'wordle-games.1.2026-03': { 69: won },
    ...ENGLISH_KINDS.strictDays.entryWith({}, 69, 'B'),
  });
  await fleet.settle();
  expect([await dailyOn(laptop), await laptop.wasStrictOn(69)]).toEqual([won, true]);
});
