import { expect, test } from 'vitest';
import { dayOfDate } from '../../../../lib/calendar/day.ts';
import { sum } from '../../../../lib/daily/counts.ts';
import { quadKindsOf } from '../../../../lib/games/quad/records/kinds.ts';
import { newGame } from '../../../../lib/games/quartiles/rules/game.ts';
import { loadDaily } from '../../../../lib/games/quartiles/rules/puzzle-files.ts';
import { kindsOf } from '../../../../lib/games/wordle/records/kinds.ts';
import { playedIn } from '../../../../lib/guessing/records/stats.ts';
import { LANGUAGE_TAGS } from '../../../../lib/words/languages/tags.ts';
import { bytesOf, QUOTA } from '../../../support/fake-sync.ts';
import {
  createFleet,
  DAY_MS,
  evasiveKindsOf,
  QUAD_SECRETS,
  SECRETS,
} from '../../../support/fleet.ts';
import { game, MISSES, setting } from '../../../support/games.ts';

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

const linkNamed = (name, path = '') => ({
  stamp: 1,
  link: { name, url: `https://example.org/${path}`, order: 1 },
});

const dailiesIn = (device, languages) =>
  Promise.all(languages.map(async (language) => playedIn((await device.stats(language)).daily)));

/** What Settings would say has gone wrong. */
async function troubleOf(device) {
  const records = await device.view();
  return records['sync-status.1']?.refusal ?? (records['flag.1.syncFull'] ? 'full' : undefined);
}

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
  for (const device of fleet.devices) expect(await troubleOf(device)).toBeUndefined();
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
  for (const device of fleet.devices) expect(await troubleOf(device)).toBeUndefined();
});

test('past the quota settings, links and recent play get through, and the oldest years stay on their devices', async () => {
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
  await laptop.save({ ...setting('theme', 'dark'), 'link.1.aaaaaaaaaaaa': linkNamed('Café') });
  await laptop.guessDaily('toast');
  await desktop.guessInQuad(QUAD_SECRETS.en);
  expect(await fleet.settle()).toBe(true);
  const newcomer = fleet.addDevice({}, -DAY_MS);
  expect(await fleet.settle()).toBe(true);
  expect(await troubleOf(laptop)).toBe('full');
  for (const device of [laptop, desktop])
    expect(await dailiesIn(device, LANGUAGE_TAGS)).toEqual(inEach(4383));
  const received = await newcomer.view();
  expect(received).toMatchObject({ ...setting('theme', 'dark'), 'link.1.aaaaaaaaaaaa': {} });
  expect(kindsOf('en').games.readDaily(received, laptop.today())).toBeDefined();
  expect(playedIn((await newcomer.quadStats()).daily)).toBe(1);
  const leftOut = Object.keys(await laptop.view()).filter(
    (key) => key.includes('results') && !(key in received),
  );
  expect(new Set(leftOut.map((key) => key.slice(-4)))).toEqual(new Set(['2026', '2027']));

  const elsewhere = createFleet(2, fleet.now()).addDevice();
  await elsewhere.import(await laptop.backup());
  expect(await dailiesIn(elsewhere, LANGUAGE_TAGS)).toEqual(inEach(4383));
  expect((await elsewhere.stats('es')).unlimited.wins[0]).toBe(12 + 12 + 1);

  await laptop.reset();
  await laptop.playUnlimited([SECRETS.de], 'de');
  expect(await fleet.settle()).toBe(true);
  expect([await troubleOf(laptop), await troubleOf(desktop)]).toEqual([undefined, undefined]);
  // A reset keeps today's daily, and the newcomer's today is a day earlier.
  expect(await dailiesIn(desktop, LANGUAGE_TAGS)).toEqual(inEach(2));
  expect(playedIn((await desktop.stats('de')).unlimited)).toBe(1);
  await laptop.undoReset();
  expect(await dailiesIn(laptop, LANGUAGE_TAGS)).toEqual(inEach(4383));
});

test.each(['é', '語', '🙂', '<'])(
  'the quota is counted in bytes, in a link full of “%s”',
  async (sign) => {
    const fleet = await afterYears(LANGUAGE_TAGS, 2035, 1);
    const [laptop] = fleet.devices;
    const links = Object.fromEntries(
      [...'abcdef'].map((id) => [`link.1.${id.repeat(12)}`, linkNamed(id, sign.repeat(400))]),
    );
    await laptop.save(links);
    const newcomer = fleet.addDevice();
    expect(await fleet.settle()).toBe(true);
    expect(await newcomer.view()).toMatchObject(links);
    expect(await troubleOf(laptop)).toBe('full');
  },
);

test('with more removed links than sync has keys, the oldest make way', async () => {
  const fleet = createFleet();
  const removed = Array.from({ length: 600 }, (_, at) => [
    `link.1.${String(at).padStart(12, '0')}`,
    { stamp: fleet.now() - (at + 2) * DAY_MS },
  ]);
  const [laptop, desktop] = [fleet.addDevice(Object.fromEntries(removed)), fleet.addDevice()];
  await laptop.guessDaily('crane');
  expect(await fleet.settle()).toBe(true);
  const received = await desktop.view();
  expect([await dailiesIn(desktop, ['en']), removed[0][0] in received]).toEqual([[1], true]);
});
