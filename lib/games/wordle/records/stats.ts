import type { Day } from '../../../calendar/day.ts';
import type { Schedule } from '../../../embed/schedule.ts';
import type { GuessingKinds } from '../../../guessing/records/kinds.ts';
import {
  countDailies,
  type Imports,
  type Stats,
  type Totals,
} from '../../../guessing/records/stats.ts';
import type { Records } from '../../../storage/store.ts';
import { importedStats, lateLosses, SOURCES, type Source } from './imported-stats.ts';
import { ENGLISH_KINDS } from './kinds.ts';

export function readImportedStats(
  records: Records,
  source: Source,
): (Totals & { importedOn: Day }) | undefined {
  const imported = importedStats.read(records, source);
  return imported?.figures && { ...imported.figures, importedOn: imported.importedOn };
}

export const importsIn = (records: Records): Imports => ({
  totals: SOURCES.flatMap((source) => readImportedStats(records, source) ?? []),
  isLateLoss: (day) => !!lateLosses.read(records, String(day)),
});

export function readDailyStats(
  kinds: GuessingKinds,
  records: Records,
  today: Day,
  schedule?: Schedule,
): Stats {
  // Records from other sites are of English games.
  const imports = kinds.results === ENGLISH_KINDS.results ? importsIn(records) : undefined;
  return countDailies(kinds, records, today, schedule, imports);
}
