import type { ForeignRecord, GameImports } from '../../../backup/import.ts';
import { ImportError } from '../../../backup/import-error.ts';
import { wordleDataMessages } from '../../../messages/en/wordle/data.ts';
import type { Messages } from '../../../messages/messages.ts';
import type { AppModel } from '../../../models/app.ts';
import { noWins } from '../records/fields.ts';
import type { ForeignStats, TypedRecord } from '../records/foreign.ts';
import { ForeignError, parseForeign, parseTyped } from '../records/foreign.ts';
import type { Source } from '../records/imported-stats.ts';
import {
  playedIn,
  readImportedStats,
  withImportedStats,
  wonIn,
} from '../records/imported-stats.ts';
import type { Stats } from '../records/stats.ts';
import { readDailyStats, readUnlimitedStats } from '../records/stats.ts';
import { WORD_LENGTHS } from '../rules/game.ts';

export type WordleImports = Required<GameImports> & {
  /** @throws ImportError */
  readTyped(typed: TypedRecord): ForeignRecord;
};

export const removeImportedStats = (
  { recordStore, clock }: AppModel,
  source: Source,
): Promise<void> =>
  recordStore.change([], (records) => withImportedStats(records, source, undefined, clock.now()));

export function createWordleImports(messages: Messages): WordleImports {
  const t = messages(wordleDataMessages);
  /** The form's labels, by the names that a problem has for its fields. */
  const labels = new Map([
    ...Object.entries(t.fields),
    ...noWins().map((_, index): [string, string] => [`wins[${index}]`, t.winsIn(index + 1)]),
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
      throw new ImportError({ code: 'refused-by-game', message: t.problem(named) });
    }
  }

  const recordOf = ({ source, figures }: ForeignStats): ForeignRecord => ({
    addTo: (records, now) => withImportedStats(records, source, figures, now),
    describe: (records) =>
      [
        t.recordFrom(t.sources[source]),
        readImportedStats(records, source) && t.replacesEarlier,
        figures.streak > 0 && t.carriesStreak,
      ]
        .filter(Boolean)
        .join(' '),
  });

  const figuresIn = (mode: string, stats: Stats): [string, number][] => [
    [t.playedIn(mode), playedIn(stats)],
    [t.wonIn(mode), wonIn(stats)],
    [t.streakIn(mode), stats.streak],
    [t.bestStreakIn(mode), stats.bestStreak],
  ];

  return {
    figuresOf: (records, today) => [
      ...figuresIn(t.dailyMode, readDailyStats(records, today)),
      ...WORD_LENGTHS.flatMap((length) =>
        figuresIn(t.unlimitedMode(length), readUnlimitedStats(records, length)),
      ),
    ],
    readForeign(data) {
      const stats = explained(() => parseForeign(data));
      return stats && recordOf(stats);
    },
    readTyped: (typed) => recordOf(explained(() => parseTyped(typed), labels)),
  };
}
