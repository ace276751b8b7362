import { type Day, dayAt } from '../../../calendar/day.ts';
import { countDailies, type Totals } from '../../../guessing/records/stats.ts';
import { isSame } from '../../../storage/canonical.ts';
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
  const importedAt = Math.max(now, (old?.importedAt ?? 0) + 1);
  // The same streak again keeps its date, or the wins since then would no longer add to it.
  const goesOn =
    old?.figures?.streak === figures?.streak && isStreakAlive(kinds, records, source, today);
  const importedOn = old && goesOn ? old.importedOn : today;
  const imported = { importedAt, importedOn, ...(figures && { figures }) };
  return { ...records, ...kinds.importedStats.entry(imported, source) };
}
