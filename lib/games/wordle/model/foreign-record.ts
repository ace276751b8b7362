import { type Day, dayAt } from '../../../calendar/day.ts';
import { statusOn } from '../../../guessing/records/results.ts';
import { playedIn, type Totals } from '../../../guessing/records/stats.ts';
import type { Messages } from '../../../messages/messages.ts';
import type { ForeignRecord } from '../../../storage/backup/import.ts';
import type { Records } from '../../../storage/store.ts';
import type { LanguageTag } from '../../../words/languages/tags.ts';
import type { ForeignStats } from '../records/foreign.ts';
import {
  hasChart,
  hasSameGames,
  isStreakAlive,
  keepingDetail,
  withImportedStats,
  withImportMoved,
} from '../records/import-stats.ts';
import { SOURCES, type Source } from '../records/imported-stats.ts';
import { kindsOf } from '../records/kinds.ts';
import { importsIn, readImportedStats } from '../records/stats.ts';

type Earlier = { source: Source; totals: Totals; isReplaced: boolean };

/**
 * A player's totals from another Wordle, ready to be previewed and imported.
 *
 * @param answers Whether they replace what came from another source, where the player has said.
 */
export function foreignRecordOf(
  messages: Messages,
  stats: ForeignStats,
  language: LanguageTag,
  answers: Partial<Record<Source, boolean>> = {},
): ForeignRecord {
  const t = messages('wordleData');
  const { figures, lastWonOn = Infinity } = stats;
  const kinds = kindsOf(language);
  // Wordles in other languages have the Times' labels and fields too.
  const own = stats.source === 'nyt' && language !== 'en' ? 'other' : stats.source;
  // The other site shows a streak until the next game there, however long ago it ended.
  const hasLapsed = (today: Day): boolean => lastWonOn < today - 1;

  /** One site's file, screen and typed figures can each seem to come from another source. */
  const othersIn = (records: Records): Earlier[] =>
    SOURCES.flatMap((source) => {
      const totals = source !== own && readImportedStats(kinds, records, source);
      if (!totals) return [];
      return { source, totals, isReplaced: answers[source] ?? hasSameGames(figures, totals) };
    });

  function streakOutlook(after: Records, today: Day): string {
    if (hasLapsed(today)) return t.streakLapsed({ days: today - lastWonOn });
    const isNew = readImportedStats(kinds, after, own)?.importedOn === today;
    if (!isStreakAlive(kinds, after, own, today)) return isNew ? t.streakLostToday : t.streakEnded;
    return isNew && statusOn(kinds, after, today) !== 'won' ? t.carriesStreak : t.streakGoesOn;
  }

  const chartsIn = (records: Records): number =>
    importsIn(kinds, records).totals.filter(hasChart).length;

  return {
    language,
    inLanguage: (tag) => foreignRecordOf(messages, stats, tag),
    addTo(before, now) {
      const records = othersIn(before)
        .filter(({ isReplaced }) => isReplaced)
        .reduce((all, { source }) => withImportMoved(kinds, all, [source, own], now), before);
      const streak = hasLapsed(dayAt(now)) ? 0 : figures.streak;
      const old = kinds.importedStats.read(records, own)?.figures;
      return withImportedStats(
        kinds,
        records,
        own,
        keepingDetail({ ...figures, streak }, old),
        now,
      );
    },
    replacementsIn: (records) =>
      othersIn(records).map(({ source, totals, isReplaced }) => ({
        name: t.replaceEarlier,
        note: t.earlierImport({ source: t.sources[source], games: playedIn(totals) }),
        isChosen: isReplaced,
        choose: (isChosen) =>
          foreignRecordOf(messages, stats, language, { ...answers, [source]: isChosen }),
      })),
    describe: (before, after, today) =>
      [
        t.recordFrom[own],
        readImportedStats(kinds, before, own) && t.replacesEarlier,
        figures.streak > 0 && streakOutlook(after, today),
        othersIn(before).length > 0 && t.mayCountTwice,
        !hasChart(figures) && chartsIn(after) < chartsIn(before) && t.chartGoes,
      ]
        .filter(Boolean)
        .join(' '),
  };
}
