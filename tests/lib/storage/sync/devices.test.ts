import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dayOfDate } from '../../../../lib/calendar/day.ts';
import { sum } from '../../../../lib/daily/counts.ts';
import { newGame } from '../../../../lib/games/quartiles/rules/game.ts';
import { ENGLISH_KINDS } from '../../../../lib/games/wordle/records/kinds.ts';
import { playedIn } from '../../../../lib/guessing/records/stats.ts';
import { readCleared } from '../../../../lib/storage/cleared.ts';
import { PUZZLE, QUARTILE_WORDS } from '../../../support/boards.ts';
import { bytesOf, QUOTA } from '../../../support/fake-sync.ts';
import { createFleet, DAY_MS } from '../../../support/fleet.ts';
import { game, MISSES } from '../../../support/games.ts';

async function played(device) {
  const { daily, unlimited } = await device.stats();
  return [playedIn(daily), playedIn(unlimited)];
}

/** Two devices that have each won yesterday's or today's daily, and one Unlimited game. */
async function settledPair() {
  const fleet = createFleet();
  const [laptop, desktop] = [fleet.addDevice(), fleet.addDevice()];
  for (const device of [laptop, desktop]) {
    await fleet.advance(DAY_MS);
    await device.guessDaily('crane');
    await device.playUnlimited();
  }
  await fleet.settle();
  return { fleet, laptop, desktop };
}

const keysIn = (fleet) => [...fleet.account.server.keys()];

describe('two devices', () => {
  test('share one streak, and add up their Unlimited games', async () => {
    const { laptop, desktop } = await settledPair();
    expect(await laptop.stats()).toEqual(await desktop.stats());
    expect(await played(laptop)).toEqual([2, 2]);
    expect((await laptop.stats()).daily.streak).toBe(2);
  });

  test('a game begun on one goes on at the other, and guesses never interleave', async () => {
    const fleet = createFleet();
    const [laptop, desktop] = [fleet.addDevice(), fleet.addDevice()];
    await laptop.guessDaily('toast');
    await fleet.settle();
    await laptop.guessDaily('fuzzy');
    await desktop.guessDaily('jumpy');
    await desktop.guessDaily('pithy');
    await fleet.settle();
    expect(ENGLISH_KINDS.games.readDaily(await laptop.view(), 69).guesses).toEqual([
      'toast',
      'jumpy',
      'pithy',
    ]);
  });

  test('an Unlimited streak goes on from one to the other, and a loss on either ends it', async () => {
    const { fleet, laptop, desktop } = await settledPair();
    const streaks = [];
    for (const [device, guesses] of [
      [laptop, ['crane']],
      [desktop, ['crane']],
      [desktop, MISSES],
      [laptop, ['crane']],
    ]) {
      await device.playUnlimited(guesses);
      await fleet.settle();
      streaks.push((await laptop.stats()).unlimited.streak);
    }
    expect(streaks).toEqual([2, 3, 0, 1]);
  });

  test('Quartiles words found on each add up, and the rank is raised from their sum', async () => {
    const fleet = createFleet();
    const [laptop, desktop] = [fleet.addDevice(), fleet.addDevice()];
    await laptop.findWords(69, QUARTILE_WORDS.slice(0, 2));
    await desktop.findWords(
      69,
      PUZZLE.words.filter((word) => !QUARTILE_WORDS.slice(0, 2).includes(word)),
    );
    await fleet.settle();
    for (const device of [laptop, desktop]) {
      expect(await device.rankStats('daily')).toEqual({
        boards: [0, 0, 0, 0, 0, 0, 1],
        streak: 1,
        bestStreak: 1,
      });
    }
  });

  test('a daily begun on its day on one still counts if the other takes it further', async () => {
    const fleet = createFleet();
    const [laptop, desktop] = [fleet.addDevice(), fleet.addDevice()];
    await laptop.guessDaily('toast');
    await fleet.advance(DAY_MS);
    for (const word of ['fuzzy', 'jumpy']) await desktop.guessDaily(word, 69);
    await fleet.settle();
    await laptop.guessDaily('crane', 69);
    expect((await laptop.stats()).daily.streak).toBe(1);
  });

  test('when one is uninstalled, the other keeps everything and uploads it again', async () => {
    const { fleet, laptop, desktop } = await settledPair();
    const stats = await desktop.stats();
    laptop.uninstall();
    await fleet.settle();
    const replacement = fleet.addDevice();
    await fleet.settle();
    expect([await desktop.stats(), await replacement.stats()]).toEqual([stats, stats]);
  });

  test('a cloned profile takes its own install id once it sees its tally move', async () => {
    const { fleet, laptop } = await settledPair();
    const clone = fleet.addDevice(await laptop.view());
    await laptop.playUnlimited();
    await fleet.settle();
    await laptop.playUnlimited();
    await clone.playUnlimited();
    await fleet.settle();
    expect(await played(laptop)).toEqual([2, 5]);
  });

  test('an unfinished Unlimited board that a backup carries to the other is counted once', async () => {
    const fleet = createFleet();
    const [laptop, desktop] = [fleet.addDevice(), fleet.addDevice()];
    await laptop.playBoard(QUARTILE_WORDS.slice(0, 2));
    await desktop.import(await laptop.backup());
    await desktop.playBoard(QUARTILE_WORDS.slice(0, 2));
    await fleet.settle();
    expect(sum((await laptop.rankStats('unlimited')).boards)).toBe(2);
  });

  test('saved games leave sync after seven days, and stay on the devices', async () => {
    const { fleet, laptop } = await settledPair();
    await fleet.advance(8 * DAY_MS);
    laptop.start();
    await fleet.settle();
    expect(keysIn(fleet).join()).not.toContain('games');
    expect(ENGLISH_KINDS.games.readDaily(await laptop.view(), 71).guesses).toEqual(['crane']);
  });

  test('an old game that has left sync is not sent again with the other game of its day', async () => {
    const fleet = createFleet();
    const device = fleet.addDevice();
    await device.guessDaily('toast');
    await device.findWords(69, ['ad']);
    await fleet.settle();
    await fleet.advance(7 * DAY_MS);
    // As a device that is already on the next day would.
    fleet.account.plant(
      keysIn(fleet).find((key) => key.startsWith('wordle-games')),
      undefined,
    );
    await fleet.settle();
    expect(keysIn(fleet).join()).not.toContain('wordle-games');
  });

  test('keys of a later version, and damaged ones, are neither read nor removed', async () => {
    const { fleet, laptop } = await settledPair();
    const strangers = {
      'wordle-results.2.9999-1.2026.abc': '"new"',
      'chess.1.0-0.2026.abc': '{}',
      'wordle-results.1.9999-1.2026.abc': '"xAB"',
      'setting.1.0-0.theme.abc': { not: 'text' },
    };
    for (const [key, value] of Object.entries(strangers)) fleet.account.plant(key, value);
    await laptop.playUnlimited();
    expect(await fleet.settle()).toBe(true);
    expect(Object.fromEntries(fleet.account.server)).toMatchObject(strangers);
    expect(await played(laptop)).toEqual([2, 3]);
  });
});

describe('a reset', () => {
  test('reaches the other device, keeps the day’s daily, and sets the rest aside', async () => {
    const { fleet, laptop, desktop } = await settledPair();
    await laptop.reset();
    await fleet.settle();
    expect([await played(laptop), await played(desktop)]).toEqual([
      [1, 0],
      [1, 0],
    ]);
    expect(keysIn(fleet).join()).not.toContain('.0-0.');
    expect([
      (await laptop.view())['flag.1.resetHeard'],
      (await desktop.view())['flag.1.resetHeard'],
    ]).toEqual([undefined, true]);
    expect(await played(fleet.addDevice((await readCleared(desktop.disk))[0].records))).toEqual([
      2, 2,
    ]);
  });

  test('does not cost a device that was offline the dailies that it won since', async () => {
    const { fleet, laptop, desktop } = await settledPair();
    await laptop.reset();
    await fleet.advance(DAY_MS);
    await desktop.guessDaily('crane');
    await fleet.settle();
    expect((await laptop.stats()).daily.streak).toBe(2);
  });

  test('made with the clock a year ahead does not stop later ones from keeping the day’s daily', async () => {
    const fleet = createFleet();
    const device = fleet.addDevice({ 'epoch.1': { day: 434, count: 1 } });
    await device.guessDaily('crane');
    await device.reset();
    expect(await played(device)).toEqual([1, 0]);
  });

  test('is undone on every device by importing a backup, and later games add to it', async () => {
    const { fleet, laptop, desktop } = await settledPair();
    await laptop.import(
      '{"gamesPlayed":9,"gamesWon":5,"currentStreak":0,"maxStreak":3,"guesses":{}}',
    );
    const backup = await laptop.backup();
    await laptop.reset();
    await fleet.settle();
    await laptop.playUnlimited();
    await laptop.import(backup);
    await fleet.settle();
    expect([await played(laptop), await played(desktop)]).toEqual([
      [11, 3],
      [11, 3],
    ]);
  });
});

describe('the quotas', () => {
  const fill = (fleet, room) => {
    for (let index = 0; index < 13; index++) fleet.account.plant(`other${index}`, 'x'.repeat(7000));
    const free = QUOTA.bytes - bytesOf(fleet.account.server);
    fleet.account.plant('rest', 'x'.repeat(free - room - 6));
  };

  test('with no room for two copies, the old one makes way for the new', async () => {
    // A tally's day is in UTC. Far to the east it is older than the saved games, and goes first.
    vi.stubEnv('TZ', 'UTC');
    onTestFinished(() => vi.unstubAllEnvs());
    const { fleet, laptop, desktop } = await settledPair();
    fill(fleet, 20);
    await fleet.settle();
    await laptop.playUnlimited();
    await fleet.settle();
    expect(await played(desktop)).toEqual([2, 3]);
  });

  test('with no room at all, that is noted and the write is made later', async () => {
    const fleet = createFleet();
    const [laptop, desktop] = [fleet.addDevice(), fleet.addDevice()];
    fill(fleet, 0);
    await fleet.settle();
    await laptop.playUnlimited();
    await fleet.settle();
    expect((await laptop.view())['flag.1.syncFull']).toBe(true);
    fleet.account.plant('rest', undefined);
    await fleet.settle();
    expect(await played(desktop)).toEqual([0, 1]);
    expect((await laptop.view())['flag.1.syncFull']).toBe(false);
  });

  test('ten years of dailies from 20 installs take under half of the space', async () => {
    const fleet = createFleet(1, '2035-12-31T09:00');
    const row = {
      wins: [12, 345, 1234, 1234, 1234, 345],
      losses: 345,
      bestSeconds: 12,
      bestStreak: 123,
      streak: 123,
      playedAt: fleet.now(),
    };
    for (let install = 0; install < 20; install++) {
      // Each install has played every twentieth day, and Unlimited at every length.
      const records = {
        [`wordle-tally.1.${String(install).padStart(12, 'a')}`]: {
          4: row,
          5: row,
          6: row,
          7: row,
          8: row,
        },
        [`quartiles-tally.1.${String(install).padStart(12, 'a')}`]: {
          reached: Array(7).fill(1234),
          streak: 123,
          bestStreak: 123,
          playedAt: fleet.now(),
        },
        'quartiles-games.1.2035-12': Object.fromEntries(
          [3651, 3652].map((day) => [
            day,
            { ...newGame(PUZZLE), found: PUZZLE.words, days: [day, day] },
          ]),
        ),
        'wordle-games.1.2035-12': Object.fromEntries(
          [3651, 3652].map((day) => [day, game('crane', MISSES, { begunOn: day, endedOn: day })]),
        ),
      };
      for (let year = 2026; year <= 2035; year++) {
        const length = dayOfDate(year + 1, 1, 1) - dayOfDate(year, 1, 1);
        const cells = Array.from({ length }, (_, at) => (at % 20 === install ? 'oB7' : 'AAA'));
        records[`wordle-results.1.${year}`] = cells.join('');
        records[`quartiles-results.1.${year}`] = cells
          .map((cell) => (cell === 'AAA' ? 'AA' : 'HG'))
          .join('');
      }
      fleet.addDevice(records);
    }
    expect(await fleet.settle()).toBe(true);
    console.log(
      `Ten years from 20 installs: ${bytesOf(fleet.account.server)} bytes of sync storage.`,
    );
    expect((await played(fleet.devices[0]))[0]).toBe(3652);
    expect(bytesOf(fleet.account.server)).toBeLessThan(QUOTA.bytes / 2);
  });

  test('an hour at a game every two seconds, with restarts, stays inside the write limits', async () => {
    const fleet = createFleet();
    const [laptop, desktop] = [fleet.addDevice(), fleet.addDevice()];
    for (let tick = 0; tick < 3600 * 4; tick++) {
      if (tick % 8 === 0) await laptop.playUnlimited();
      if (tick % 50 === 0) laptop.start();
      await fleet.advance(250);
    }
    const { writeTimes } = laptop.link;
    const busiest = Math.max(
      ...writeTimes.map(
        (start) => writeTimes.filter((time) => time >= start && time < start + 60_000).length,
      ),
    );
    console.log(
      `An hour of fast play: ${writeTimes.length} writes, at most ${busiest} in a minute.`,
    );
    expect(writeTimes.length).toBeLessThan(QUOTA.perHour);
    expect(busiest).toBeLessThan(QUOTA.perMinute);
    await fleet.settle();
    expect(await played(desktop)).toEqual([0, 1800]);
  });
});
