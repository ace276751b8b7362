import type { Day } from '../calendar/day.ts';
import { playedIn, wonIn } from '../history/baseline.ts';
import { isSame } from '../storage/canonical.ts';
import { readDailyStats, readUnlimitedStats } from '../storage/history.ts';
import { SETTINGS } from '../storage/records/settings.ts';
import { dailyGames } from '../storage/records/wordle.ts';
import { changesFrom, isEmpty, type Records } from '../storage/store.ts';

export type Preview = {
  changesAnything: boolean;
  /** The figures that change. */
  figures: { name: string; before: number; after: number }[];
  settingsChanged: number;
};

function figuresOf(records: Records, today: Day): Map<string, number> {
  const modes = { Daily: readDailyStats(records, today), Unlimited: readUnlimitedStats(records) };
  const games = dailyGames
    .ids(records)
    .flatMap((id) => Object.keys(dailyGames.read(records, id) ?? {}));
  return new Map([
    ...Object.entries(modes).flatMap(([mode, stats]): [string, number][] => [
      [`${mode} games played`, playedIn(stats)],
      [`${mode} games won`, wonIn(stats)],
      [`${mode} streak`, stats.streak],
      [`${mode} best streak`, stats.bestStreak],
    ]),
    ['Saved daily boards', games.length],
  ]);
}

export function previewOf(before: Records, after: Records, today: Day): Preview {
  const old = figuresOf(before, today);
  const changed = Object.values(SETTINGS).filter(
    ({ read, fallback }) =>
      !isSame(read(before)?.value ?? fallback, read(after)?.value ?? fallback),
  );
  return {
    changesAnything: !isEmpty(changesFrom(before, after)),
    figures: [...figuresOf(after, today)]
      .map(([name, figure]) => ({ name, before: old.get(name) ?? 0, after: figure }))
      .filter((row) => row.before !== row.after),
    settingsChanged: changed.length,
  };
}
