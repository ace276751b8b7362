import { expect, test } from 'vitest';
import { dayOfDate } from '../../../lib/calendar/day.ts';
import { quadKindsOf } from '../../../lib/games/quad/records/kinds.ts';
import { newGame } from '../../../lib/games/quartiles/rules/game.ts';
import { loadDaily } from '../../../lib/games/quartiles/rules/puzzle-files.ts';
import { kindsOf } from '../../../lib/games/wordle/records/kinds.ts';
import { playedIn } from '../../../lib/guessing/records/stats.ts';
import { sum } from '../../../lib/history/counts.ts';
import { LANGUAGE_TAGS } from '../../../lib/languages/tags.ts';
import { bytesOf, QUOTA } from '../../support/fake-sync.ts';
import { createFleet, DAY_MS, evasiveKindsOf, QUAD_SECRETS, SECRETS } from '../../support/fleet.ts';
import { game, MISSES } from '../../support/games.ts';

/**
 * One install's share of every daily up to the end of a year, with a long record in Unlimited. With
 * `hasAll`, English is also played as Quad, in strict mode and evasively.
 */
async function history(languages, lastYear, install = 0, installs = 1, hasAll = false) {
  const id = String(install).padStart(12, 'a');
  const lastDay = dayOfDate(lastYear, 12, 31);
  const run = { streak: 123, bestStreak: 123, playedAt: Date.UTC(lastYear, 11, 30) };
  const row = { ...run, wins: [12, 345, 1234, 1234, 1234, 345], losses: 345, bestSeconds: 12 };
  const days = [0, 1, 2, 3, 4, 5, 6, 7].map((ago) => lastDay - ago);
  const lastWeek = (saved) => Object.fromEntries(days.map((day, ago) => [day, saved(day, ago)]));
  const boards = await Promise.all(days.map((day) => loadDaily(day)));
  const records = {
    [`quartiles-tally.1.${id}`]: { ...run, reached: Array(7).fill(1234) },
    [`quartiles-games.1.${lastYear}-12`]: lastWeek((day, ago) => ({
      ...newGame(boards[ago]),
      found: boards[ago].words.toSorted(),
      days: [day, day],
    })),
  };
  for (const language of languages) {
    const { prefixOf } = kindsOf(language);
    const secret = SECRETS[language];
    records[`${prefixOf('tally')}.${id}`] =
      language === 'en' ? { 4: row, 5: row, 6: row, 7: row, 8: row } : { 5: row };
    records[`${prefixOf('games')}.${lastYear}-12`] = lastWeek((day) =>
      game(secret, [...MISSES.slice(1), secret], { elapsed: 123_456, begunOn: day, endedOn: day }),
    );
  }
  const quad = quadKindsOf('en');
  if (hasAll) {
    records[`${quad.prefixOf('tally')}.${id}`] = { 5: row };
    records[`${evasiveKindsOf('en').prefixOf('tally')}.${id}`] = { 5: row };
    records['daily-choice.1.quad'] = { value: true, stamp: 0 };
    records[quad.games.key(`${lastYear}-12`)] = lastWeek((day) =>
      game(QUAD_SECRETS.en.join(' '), [...MISSES.slice(1), ...QUAD_SECRETS.en], {
        elapsed: 123_456,
        begunOn: day,
        endedOn: day,
      }),
    );
  }
  for (let year = 2026; year <= lastYear; year++) {
    const length = dayOfDate(year + 1, 1, 1) - dayOfDate(year, 1, 1);
    const cells = (cell) =>
      Array.from({ length }, (_, at) =>
        at % installs === install ? cell : 'A'.repeat(cell.length),
      ).join('');
    records[`quartiles-results.1.${year}`] = cells('HG');
    if (hasAll) {
      records[quad.results.key(String(year))] = cells('oB7');
      records[kindsOf('en').strictDays.key(String(year))] = cells('B');
    }
    for (const language of languages)
      records[kindsOf(language).results.key(String(year))] = cells('oB7');
  }
  return records;
}

const dailiesIn = (device, languages) =>
  Promise.all(languages.map(async (language) => playedIn((await device.stats(language)).daily)));

const refusalOf = async (device) => (await device.view())['sync-status.1']?.refusal;

/** Saved games stay in sync for a week only if they were sent on their day, so the week is lived through. */
async function afterYears(languages, lastYear, installs, hasAll = false) {
  const fleet = createFleet(1, `${lastYear}-12-25T09:00`);
  const first = fleet.addDevice(await history(languages, lastYear, 0, installs, hasAll));
  for (const _ of [27, 29, 31]) {
    await fleet.advance(8000);
    await fleet.advance(2 * DAY_MS);
    first.start();
  }
  for (let install = 1; install < installs; install++)
    fleet.addDevice(await history(languages, lastYear, install, installs, hasAll));
  expect(await fleet.settle()).toBe(true);
  return fleet;
}

test('ten years of five dailies from five installs fit, with a week of saved games', async () => {
  const languages = ['en', 'es', 'de', 'fr'];
  const fleet = await afterYears(languages, 2035, 5);
  const { server } = fleet.account;
  console.log(
    `Ten years of five dailies from five installs: ${bytesOf(server)} bytes in ${server.size} keys.`,
  );
  expect([...server.keys()].filter((key) => key.includes('games'))).toHaveLength(5 * 8);
  expect(bytesOf(server)).toBeLessThan(QUOTA.bytes * 0.8);
  const newcomer = fleet.addDevice();
  await fleet.settle();
  expect(await dailiesIn(newcomer, languages)).toEqual([3652, 3652, 3652, 3652]);
  expect(sum((await newcomer.rankStats('daily')).boards)).toBe(3652);
  for (const device of fleet.devices) expect(await refusalOf(device)).toBeUndefined();
});

test('ten years of all three games fit, with strict and evasive Wordle and two more languages', async () => {
  const languages = ['en', 'es', 'de'];
  const fleet = await afterYears(languages, 2035, 5, true);
  const { server } = fleet.account;
  console.log(
    `The same with Quad and strict mode for one language: ${bytesOf(server)} bytes in ${server.size} keys.`,
  );
  expect([...server.keys()].filter((key) => key.includes('games'))).toHaveLength(5 * 8);
  expect(bytesOf(server)).toBeLessThan(QUOTA.bytes * 0.85);
  const newcomer = fleet.addDevice();
  await fleet.settle();
  expect(await dailiesIn(newcomer, languages)).toEqual([3652, 3652, 3652]);
  expect(playedIn((await newcomer.quadStats()).daily)).toBe(3652);
  expect((await newcomer.view())['wordle-strict.1.2035']).toBe('B'.repeat(365));
  for (const device of fleet.devices) expect(await refusalOf(device)).toBeUndefined();
});

test('past the quota every game stays on its device, the refusal is noted, and a reset makes room', async () => {
  const fleet = await afterYears(LANGUAGE_TAGS, 2033, 2);
  const [laptop, desktop] = fleet.devices;
  const inEach = (count) => LANGUAGE_TAGS.map(() => count);
  console.log(
    `Eight years of Quartiles and seven Wordles: ${bytesOf(fleet.account.server)} bytes.`,
  );
  expect(await dailiesIn(desktop, LANGUAGE_TAGS)).toEqual(inEach(2922));

  // Four more years are played on the laptop.
  await fleet.advance(1461 * DAY_MS);
  const later = Object.entries(await history(LANGUAGE_TAGS, 2037)).filter(([key]) =>
    /\.203[4-7]/.test(key),
  );
  await laptop.save(Object.fromEntries(later));
  await laptop.playUnlimited([SECRETS.es], 'es');
  for (const _ of [1, 2, 3, 4]) {
    for (const { link } of fleet.devices) link.deliver();
    await fleet.advance(61_000);
  }
  expect(await refusalOf(laptop)).toMatchObject({ isFull: true });
  expect(await dailiesIn(laptop, LANGUAGE_TAGS)).toEqual(inEach(4383));
  expect(await dailiesIn(desktop, LANGUAGE_TAGS)).toEqual(inEach(2922));
  const newcomer = fleet.addDevice();
  newcomer.link.deliver();
  await fleet.advance(61_000);
  expect(await dailiesIn(newcomer, LANGUAGE_TAGS)).toEqual(inEach(2922));

  const elsewhere = createFleet(2, fleet.now()).addDevice();
  await elsewhere.import(await laptop.backup());
  expect(await dailiesIn(elsewhere, LANGUAGE_TAGS)).toEqual(inEach(4383));
  expect((await elsewhere.stats('es')).unlimited.wins[0]).toBe(12 + 12 + 1);

  await laptop.reset();
  await laptop.playUnlimited([SECRETS.de], 'de');
  expect(await fleet.settle()).toBe(true);
  expect([await refusalOf(laptop), await refusalOf(desktop)]).toEqual([undefined, undefined]);
  expect(await dailiesIn(desktop, LANGUAGE_TAGS)).toEqual(inEach(1));
  expect(playedIn((await desktop.stats('de')).unlimited)).toBe(1);
  await laptop.undoReset();
  expect(await dailiesIn(laptop, LANGUAGE_TAGS)).toEqual(inEach(4383));
});
