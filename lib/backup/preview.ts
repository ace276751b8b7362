import type { Day } from '../calendar/day.ts';
import { readRankStats } from '../games/quartiles/records/stats.ts';
import { playedIn, sum, wonIn } from '../games/wordle/records/imported-stats.ts';
import { WORD_LENGTHS } from '../games/wordle/rules/game.ts';
import { isObject, isSame } from '../storage/canonical.ts';
import { readDailyStats, readUnlimitedStats } from '../storage/history.ts';
import { SETTINGS } from '../storage/kinds/settings.ts';
import { isShelf } from '../storage/read.ts';
import { changesFrom, isEmpty, type Records } from '../storage/store.ts';

export type Preview = {
  changesAnything: boolean;
  /** The figures that change. */
  figures: { name: string; before: number; after: number }[];
  settingsChanged: number;
};

function figuresOf(records: Records, today: Day): Map<string, number> {
  const modes = {
    'Wordle daily': readDailyStats(records, today),
    ...Object.fromEntries(
      WORD_LENGTHS.map((length) => [
        `${length}-letter Unlimited`,
        readUnlimitedStats(records, length),
      ]),
    ),
  };
  const boards = Object.entries(records).flatMap(([key, shelf]) =>
    isShelf(key) && isObject(shelf) ? Object.keys(shelf) : [],
  );
  const ranked = (['daily', 'unlimited', 'theme'] as const).map((mode) =>
    readRankStats(records, mode, today),
  );
  return new Map([
    ...Object.entries(modes).flatMap(([mode, stats]): [string, number][] => [
      [`${mode} games played`, playedIn(stats)],
      [`${mode} games won`, wonIn(stats)],
      [`${mode} streak`, stats.streak],
      [`${mode} best streak`, stats.bestStreak],
    ]),
    ['Quartiles boards played', sum(ranked.flatMap((stats) => stats.boards))],
    ['Quartiles daily streak', ranked[0]?.streak ?? 0],
    ['Saved boards', boards.length],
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
