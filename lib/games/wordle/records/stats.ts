import type { Day } from '../../../calendar/day.ts';
import type { Schedule } from '../../../embed/schedule.ts';
import type { GuessingKinds } from '../../../guessing/records/kinds.ts';
import type { GameHistory } from '../../../guessing/records/languages.ts';
import type { Imports, Stats, Totals } from '../../../guessing/records/stats.ts';
import { countDailies, playedIn } from '../../../guessing/records/stats.ts';
import type { Records } from '../../../storage/store.ts';
import { bridges, isBridged } from './bridges.ts';
import type { ImportKinds, Source } from './imported-stats.ts';
import { SOURCES } from './imported-stats.ts';
import { ENGLISH_KINDS, kindsOf, LANGUAGE_KINDS } from './kinds.ts';

export function readImportedStats(
  { importedStats }: ImportKinds,
  records: Records,
  source: Source,
): (Totals & { importedOn: Day }) | undefined {
  const imported = importedStats.read(records, source);
  if (!imported?.figures || playedIn(imported.figures) === 0) return;
  return { ...imported.figures, importedOn: imported.importedOn };
}

export const importsIn = (kinds: ImportKinds, records: Records): Imports => ({
  totals: SOURCES.flatMap((source) => readImportedStats(kinds, records, source) ?? []),
  isLateLoss: (day) => !!kinds.lateLosses.read(records, String(day)),
  isBridged: (day) => kinds === ENGLISH_KINDS && isBridged(records, day),
});

export function readDailyStats(
  kinds: GuessingKinds,
  records: Records,
  today: Day,
  schedule?: Schedule,
): Stats {
  const language = LANGUAGE_KINDS.find(({ results }) => results === kinds.results);
  return countDailies(kinds, records, today, schedule, language && importsIn(language, records));
}

export const WORDLE_HISTORY: GameHistory = {
  gameId: 'wordle',
  kindsOf,
  countDailies: readDailyStats,
  bridgedDays: (records, tag) =>
    tag === 'en'
      ? bridges
          .ids(records)
          .map(Number)
          .filter((day) => isBridged(records, day))
      : [],
};
