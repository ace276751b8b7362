import fc from 'fast-check';
import { expect, test } from 'vitest';
import { streaksOf } from '../../../lib/daily/streak.ts';
import { PUZZLE, QUARTILE_WORDS } from '../../support/boards.ts';
import { createFleet, DAY_MS } from '../../support/fleet.ts';
import { MISSES } from '../../support/games.ts';
import { timesRecord } from '../../support/player-data.ts';

/** Walks through the days one by one. The last is today. */
function countDayByDay(days) {
  let [streak, bestStreak] = [0, 0];
  days.forEach(({ play, imported = 0 }, index) => {
    const daysAgo = days.length - 1 - index;
    const isStillOpen =
      daysAgo === 0 || (daysAgo === 1 && play === 'begun' && days.at(-1).play !== 'won');
    if (play === 'won') streak = Math.max(streak, imported) + 1;
    else if (play === 'bridged') streak = Math.max(streak, imported);
    else if (play === 'lost') streak = 0;
    else streak = isStillOpen ? Math.max(streak, imported) : imported;
    bestStreak = Math.max(bestStreak, streak);
  });
  return { streak, bestStreak };
}

const anyDay = fc.record(
  {
    play: fc.constantFrom('won', 'won', 'won', 'lost', 'begun', 'skipped', 'bridged'),
    imported: fc.oneof({ weight: 4, arbitrary: fc.constant(0) }, fc.integer({ min: 1, max: 9 })),
  },
  { requiredKeys: ['play'] },
);

test('the streak rule agrees with a day-by-day count', () => {
  fc.assert(
    fc.property(fc.array(anyDay, { minLength: 1, maxLength: 12 }), (days) => {
      const history = {
        won: days.flatMap(({ play }, day) => (play === 'won' ? day : [])),
        isLost: (day) => days[day]?.play === 'lost',
        isDayOff: (day) => days[day]?.play === 'bridged',
        isYesterdayOpen: days.at(-2)?.play === 'begun',
        imported: days.flatMap(({ imported: streak }, importedOn) =>
          streak ? { streak, importedOn } : [],
        ),
      };
      const { ended, atStake, ...streaks } = streaksOf(history, days.length - 1);
      expect(streaks).toEqual(countDayByDay(days));
      if (streaks.streak === 0)
        expect([!!ended, atStake]).toEqual([streaks.bestStreak >= 3, undefined]);
      if (days.every(({ play }) => play === 'won'))
        expect([ended, atStake]).toEqual([undefined, undefined]);
      if (days[ended?.lastDay]?.play === 'won')
        expect(ended.length).toBe(countDayByDay(days.slice(0, ended.lastDay + 1)).streak);
    }),
    { numRuns: 3000 },
  );
});

test('so does a device’s, with an import, and with resets that are undone', async () => {
  const anyPlay = fc.record({
    play: fc.constantFrom('won', 'won', 'lost', 'skipped'),
    resets: fc.boolean(),
  });
  const property = fc.asyncProperty(
    fc.array(anyPlay, { minLength: 1, maxLength: 8 }),
    fc.nat(9),
    async (plays, importDay) => {
      const fleet = createFleet();
      const device = fleet.addDevice();
      const days = plays.map((day, index) => ({ ...day, imported: index === importDay ? 20 : 0 }));
      for (const [index, { play, resets, imported }] of days.entries()) {
        if (index > 0) await fleet.advance(DAY_MS);
        if (resets) await device.reset();
        if (imported) await device.import(timesRecord());
        for (const guess of { won: ['crane'], lost: MISSES, skipped: [] }[play])
          await device.guessDaily(guess);
      }
      const sinceReset = days.slice(
        Math.max(
          0,
          days.findLastIndex(({ resets }) => resets),
        ),
      );
      expect((await device.stats()).daily.streak).toBe(countDayByDay(sinceReset).streak);
      while ((await device.resets()).length > 0) await device.undoReset();
      expect((await device.stats()).daily.streak).toBe(countDayByDay(days).streak);
    },
  );
  await fc.assert(property, { numRuns: 150 });
});

test.each([
  [
    'Wordle',
    (device, hasWon) => device.playUnlimited(hasWon ? ['crane'] : MISSES),
    async (device) => (await device.stats()).unlimited,
  ],
  [
    'Quartiles',
    async (device, hasWon) => {
      await device.playBoard(hasWon ? PUZZLE.words : QUARTILE_WORDS.slice(0, 1));
      await device.playBoard([]);
    },
    (device) => device.rankStats('unlimited'),
  ],
])(
  'an Unlimited streak of %s is as without the resets that were undone',
  async (_, play, statsOf) => {
    const stretch = fc.array(fc.constantFrom(true, true, false), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(
      fc.array(stretch, { minLength: 2, maxLength: 3 }),
      fc.boolean(),
      async (stretches, isEarliestFirst) => {
        const fleet = createFleet();
        const device = fleet.addDevice();
        for (const [index, games] of stretches.entries()) {
          if (index > 0) await device.reset();
          for (const hasWon of games) {
            await fleet.advance(60_000);
            await play(device, hasWon);
          }
        }
        for (let left = stretches.length - 1; left > 0; left--)
          await device.undoReset(isEarliestFirst ? left - 1 : 0);
        const games = stretches.flat();
        expect((await statsOf(device)).streak).toBe(games.length - 1 - games.lastIndexOf(false));
      },
    );
    await fc.assert(property, { numRuns: 100 });
  },
);
