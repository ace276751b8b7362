import { type Day, dayAt } from '../../../calendar/day.ts';
import { sum } from '../../../daily/counts.ts';
import { countDailies, playedIn, type Totals, wonIn } from '../../../guessing/records/stats.ts';
import { noWins } from '../../../guessing/records/wins.ts';
import { isSame } from '../../../storage/canonical.ts';
import { nextStamp } from '../../../storage/fields.ts';
import type { Records } from '../../../storage/store.ts';
import type { Source } from './imported-stats.ts';
import type { WordleKinds } from './kinds.ts';
import { importsIn, readImportedStats } from './stats.ts';

/** Whether the streak that was imported from a source is part of the current one. */
export function isStreakAlive(
  kinds: WordleKinds,
  records: Records,
  source: Source,
  today: Day,
): boolean {
  const imported = readImportedStats(kinds, records, source);
  if (!imported?.streak) return false;
  // Count again with an infinite imported streak: it shows in the result only if it is still unbroken.
  const imports = { ...importsIn(kinds, records), totals: [{ ...imported, streak: Infinity }] };
  return countDailies(kinds, records, today, undefined, imports).streak === Infinity;
}

/** Replaces what was imported from a source, or removes it if there are no figures. */
export function withImportedStats(
  kinds: WordleKinds,
  records: Records,
  source: Source,
  figures: Totals | undefined,
  now: number,
): Records {
  const today = dayAt(now);
  const old = kinds.importedStats.read(records, source);
  const wasClockAhead = !!old?.figures && old.importedOn > today + 1;
  if (isSame(old?.figures, figures) && !wasClockAhead) return records;
  const importedAt = nextStamp(now, old?.importedAt);
  // The same streak again keeps its date, or the wins since then would no longer add to it.
  const goesOn =
    old?.figures?.streak === figures?.streak && isStreakAlive(kinds, records, source, today);
  const importedOn = old && goesOn ? old.importedOn : today;
  const imported = { importedAt, importedOn, ...(figures && { figures }) };
  return { ...records, ...kinds.importedStats.entry(imported, source) };
}

export const hasChart = ({ wins }: Totals): boolean => sum(wins) > 0;

/**
 * Whether two records tell of the same games. A stats screen may lack the chart, rounds its wins
 * to a percentage, and shows no streak once that has lapsed.
 */
export const hasSameGames = (a: Totals, b: Totals): boolean =>
  playedIn(a) === playedIn(b) &&
  a.bestStreak === b.bestStreak &&
  (hasChart(a) && hasChart(b)
    ? isSame(a.wins, b.wins)
    : Math.abs(wonIn(a) - wonIn(b)) < playedIn(a) / 100);

/** What to store of new figures. Where they tell of the same games, they erase no chart or streak. */
export function keepingDetail(figures: Totals, old: Totals | undefined): Totals {
  if (!old || !hasSameGames(figures, old)) return figures;
  const fuller = hasChart(old) && !hasChart(figures) ? old : figures;
  return { ...fuller, streak: figures.streak || old.streak };
}

const NO_GAMES: Totals = { wins: noWins(), otherWins: 0, losses: 0, streak: 0, bestStreak: 0 };

/**
 * Makes way for an import from another source, which takes the record over if it has none. No games
 * are left in its place, since an old backup would overrule a removal and count them twice.
 */
export function withImportMoved(
  kinds: WordleKinds,
  records: Records,
  [from, to]: [Source, Source],
  now: number,
): Records {
  const { importedStats } = kinds;
  const moved = importedStats.read(records, from);
  if (!moved) return records;
  const importedAt = nextStamp(now, importedStats.read(records, to)?.importedAt);
  return {
    ...withImportedStats(kinds, records, from, NO_GAMES, now),
    ...(!readImportedStats(kinds, records, to) &&
      importedStats.entry({ ...moved, importedAt }, to)),
  };
}
