import { type Day, dayAt } from '../../../calendar/day.ts';
import { statusOn } from '../../../guessing/records/results.ts';
import { playedIn, type Totals } from '../../../guessing/records/stats.ts';
import type { Messages } from '../../../messages/messages.ts';
import type { ForeignRecord } from '../../../storage/backup/import.ts';
import { isSame } from '../../../storage/canonical.ts';
import type { Records } from '../../../storage/store.ts';
import type { LanguageTag } from '../../../words/languages/tags.ts';
import type { ForeignStats } from '../records/foreign.ts';
import { isStreakAlive, withImportedStats } from '../records/import-stats.ts';
import { SOURCES, type Source } from '../records/imported-stats.ts';
import { kindsOf } from '../records/kinds.ts';
import { readImportedStats } from '../records/stats.ts';

/**
 * A player's totals from another Wordle, ready to be previewed and imported.
 *
 * @param chosen The source that the player has chosen to file them under.
 */
export function foreignRecordOf(
  messages: Messages,
  stats: ForeignStats,
  language: LanguageTag,
  chosen?: Source,
): ForeignRecord {
  const t = messages('wordleData');
  const { figures, lastWonOn = Infinity } = stats;
  const kinds = kindsOf(language);
  // Wordles in other languages have the Times' labels and fields too.
  const own = stats.source === 'nyt' && language !== 'en' ? 'other' : stats.source;
  // The other site shows a streak until the next game there, however long ago it ended.
  const hasLapsed = (today: Day): boolean => lastWonOn < today - 1;

  /** One site's file, screen and typed figures can each seem to come from another source. */
  function earlierIn(records: Records): [Source, Totals][] {
    if (readImportedStats(kinds, records, own)) return [];
    return SOURCES.flatMap((source): [Source, Totals][] => {
      const earlier = kinds.importedStats.read(records, source)?.figures;
      return earlier ? [[source, earlier]] : [];
    });
  }

  /** The streak is left out, since an import stores none that has lapsed. */
  const hasSameGames = (earlier: Totals): boolean =>
    isSame({ ...earlier, streak: 0 }, { ...figures, streak: 0 });

  const sourceIn = (records: Records): Source =>
    chosen ?? earlierIn(records).find(([, earlier]) => hasSameGames(earlier))?.[0] ?? own;

  function streakOutlook(source: Source, after: Records, today: Day): string {
    if (hasLapsed(today)) return t.streakLapsed({ days: today - lastWonOn });
    const isNew = readImportedStats(kinds, after, source)?.importedOn === today;
    if (!isStreakAlive(kinds, after, source, today))
      return isNew ? t.streakLostToday : t.streakEnded;
    return isNew && statusOn(kinds, after, today) !== 'won' ? t.carriesStreak : t.streakGoesOn;
  }

  return {
    language,
    inLanguage: (tag) => foreignRecordOf(messages, stats, tag),
    addTo(records, now) {
      const source = sourceIn(records);
      const streak = hasLapsed(dayAt(now)) ? 0 : figures.streak;
      // Importing the same record again, after its streak has lapsed, must not erase the streak.
      if (isSame(kinds.importedStats.read(records, source)?.figures, figures) && streak === 0)
        return records;
      return withImportedStats(kinds, records, source, { ...figures, streak }, now);
    },
    replacementsIn: (records) =>
      earlierIn(records).map(([source, earlier]) => ({
        name: t.replaceEarlier,
        note: t.earlierImport({ source: t.sources[source], games: playedIn(earlier) }),
        isChosen: sourceIn(records) === source,
        choose: (isChosen) => foreignRecordOf(messages, stats, language, isChosen ? source : own),
      })),
    describe: (before, after, today) =>
      [
        t.recordFrom[own],
        readImportedStats(kinds, before, own) && t.replacesEarlier,
        figures.streak > 0 && streakOutlook(sourceIn(before), after, today),
        earlierIn(before).length > 0 && t.mayCountTwice,
      ]
        .filter(Boolean)
        .join(' '),
  };
}
