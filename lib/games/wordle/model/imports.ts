import { type Day, dayAt } from '../../../calendar/day.ts';
import { previewFigures } from '../../../guessing/model/preview.ts';
import { joinStreaksIn } from '../../../guessing/records/join-streaks.ts';
import { statusOn } from '../../../guessing/records/results.ts';
import { chosenLanguageIn } from '../../../guessing/records/settings.ts';
import { readUnlimitedStats, type Stats } from '../../../guessing/records/stats.ts';
import { noWins } from '../../../guessing/records/wins.ts';
import type { Messages } from '../../../messages/messages.ts';
import type { AppModel } from '../../../models/app.ts';
import type { ForeignRecord, GameImports } from '../../../storage/backup/import.ts';
import { ImportError } from '../../../storage/backup/import-error.ts';
import { isSame } from '../../../storage/canonical.ts';
import type { Records } from '../../../storage/store.ts';
import { LANGUAGES } from '../../../words/languages/index.ts';
import { LANGUAGE_TAGS, languageName } from '../../../words/languages/tags.ts';
import { ForeignError, type ForeignStats, parseForeign } from '../records/foreign.ts';
import { isStreakAlive, withImportedStats } from '../records/import-stats.ts';
import { importedStats, type Source } from '../records/imported-stats.ts';
import { ALL_KINDS, ENGLISH_KINDS, EVASIVE_KINDS, kindsOf } from '../records/kinds.ts';
import { readDailyStats, readImportedStats } from '../records/stats.ts';
import { readStatsScreen, type StatsScreen } from '../records/stats-screen.ts';
import { parseTyped } from '../records/typed-stats.ts';
import { WORD_LENGTHS } from '../rules/word-source.ts';
import { foreignProblemText } from '../wording.ts';

export type WordleImports = Required<GameImports> & {
  /** @throws ImportError */
  readTyped(source: Source, typed: StatsScreen): ForeignRecord;
};

export const removeImportedStats = (
  { recordStore, clock }: AppModel,
  source: Source,
): Promise<void> =>
  recordStore.change([], (records) => withImportedStats(records, source, undefined, clock.now()));

export function createWordleImports(messages: Messages): WordleImports {
  const t = messages('wordleData');
  /** The form's labels, by the names that a problem has for its fields. */
  const labels = new Map([
    ...Object.entries(t.fields),
    ...noWins().map((_, index): [string, string] => [
      `wins[${index}]`,
      t.winsIn({ guesses: index + 1 }),
    ]),
  ]);

  function explained<T>(read: () => T, names = new Map<string, string>()): T {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ForeignError)) throw error;
      const { problem } = error;
      const named =
        'field' in problem
          ? { ...problem, field: names.get(problem.field) ?? problem.field }
          : problem;
      throw new ImportError({
        code: 'refused-by-game',
        message: foreignProblemText(messages, named),
      });
    }
  }

  function recordOf({ source, figures, lastWonOn = Infinity }: ForeignStats): ForeignRecord {
    // The other site shows a streak until the next game there, however long ago it ended.
    const hasLapsed = (today: Day): boolean => lastWonOn < today - 1;

    function streakOutlook(after: Records, today: Day): string {
      if (hasLapsed(today)) return t.streakLapsed({ days: today - lastWonOn });
      const isNew = readImportedStats(after, source)?.importedOn === today;
      if (!isStreakAlive(after, source, today)) return isNew ? t.streakLostToday : t.streakEnded;
      return isNew && statusOn(ENGLISH_KINDS, after, today) !== 'won'
        ? t.carriesStreak
        : t.streakGoesOn;
    }

    return {
      addTo(records, now) {
        const streak = hasLapsed(dayAt(now)) ? 0 : figures.streak;
        // Importing the same record again, after its streak has lapsed, must not erase the streak.
        if (isSame(importedStats.read(records, source)?.figures, figures) && streak === 0)
          return records;
        return withImportedStats(records, source, { ...figures, streak }, now);
      },
      describe: (before, after, today) =>
        [
          t.recordFrom[source],
          chosenLanguageIn(before) !== 'en' && t.countsForEnglish,
          readImportedStats(before, source) && t.replacesEarlier,
          figures.streak > 0 && streakOutlook(after, today),
        ]
          .filter(Boolean)
          .join(' '),
    };
  }

  const readTyped: WordleImports['readTyped'] = (source, typed) =>
    recordOf(explained(() => parseTyped(source, typed), labels));

  const figuresIn = (mode: string, stats: Stats): [string, number][] =>
    previewFigures(messages, mode, stats);

  const evasiveFigures = (records: Records): [string, number][] =>
    LANGUAGES.flatMap(({ tag, listedLengths }) => {
      const kinds = EVASIVE_KINDS.get(kindsOf(tag));
      const name = languageName(tag, messages.locale ?? 'en');
      return listedLengths.flatMap((length) =>
        kinds
          ? figuresIn(
              t.evasiveMode({ language: name, length }),
              readUnlimitedStats(kinds, records, length),
            )
          : [],
      );
    });

  return {
    figuresOf: (records, today) => [
      ...figuresIn(t.dailyMode, readDailyStats(ENGLISH_KINDS, records, today)),
      ...WORD_LENGTHS.flatMap((length) =>
        figuresIn(t.unlimitedMode({ length }), readUnlimitedStats(ENGLISH_KINDS, records, length)),
      ),
      ...LANGUAGE_TAGS.filter((tag) => tag !== 'en').flatMap((tag) => {
        const name = languageName(tag, messages.locale ?? 'en');
        return [
          ...figuresIn(
            t.dailyModeIn({ language: name }),
            readDailyStats(kindsOf(tag), records, today),
          ),
          ...figuresIn(
            t.unlimitedModeIn({ language: name }),
            readUnlimitedStats(kindsOf(tag), records),
          ),
        ];
      }),
      ...evasiveFigures(records),
    ],
    joinStreaks: (before, after) => joinStreaksIn(ALL_KINDS, before, after),
    readForeign(data) {
      const stats = explained(() => parseForeign(data));
      return stats && recordOf(stats);
    },
    readCopied(text) {
      const screen = readStatsScreen(text);
      return screen && readTyped(/total\s+tries/i.test(text) ? 'react-wordle' : 'nyt', screen);
    },
    readTyped,
  };
}
