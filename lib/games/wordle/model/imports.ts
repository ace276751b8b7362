import type { Day } from '../../../calendar/day.ts';
import { gameInLanguage } from '../../../daily/wording.ts';
import { WORD_LENGTH } from '../../../guessing/game.ts';
import { statsFigures } from '../../../guessing/model/preview.ts';
import { joinStreaksIn } from '../../../guessing/records/join-streaks.ts';
import type { GuessingKinds } from '../../../guessing/records/kinds.ts';
import { readUnlimitedStats } from '../../../guessing/records/stats.ts';
import { noWins } from '../../../guessing/records/wins.ts';
import type { Messages } from '../../../messages/messages.ts';
import type { AppModel } from '../../../models/app.ts';
import type { ForeignRecord, GameImports } from '../../../storage/backup/import.ts';
import { ImportError } from '../../../storage/backup/import-error.ts';
import type { Records } from '../../../storage/store.ts';
import { LANGUAGES } from '../../../words/languages/index.ts';
import type { LanguageTag } from '../../../words/languages/tags.ts';
import { wordle } from '../index.ts';
import { ForeignError, type ForeignStats, parseForeign } from '../records/foreign.ts';
import { withImportedStats } from '../records/import-stats.ts';
import type { Source } from '../records/imported-stats.ts';
import type { WordleKinds } from '../records/kinds.ts';
import { ALL_KINDS, EVASIVE_KINDS, kindsOf } from '../records/kinds.ts';
import { readDailyStats } from '../records/stats.ts';
import { readStatsScreen, type StatsScreen, sourceOfScreen } from '../records/stats-screen.ts';
import { parseTyped } from '../records/typed-stats.ts';
import { foreignProblemText } from '../wording.ts';
import { foreignRecordOf } from './foreign-record.ts';

export type WordleImports = Required<GameImports> & {
  /** @throws ImportError */
  readTyped(source: Source, typed: StatsScreen): ForeignRecord;
};

export const removeImportedStats = (
  { recordStore, clock }: AppModel,
  kinds: WordleKinds,
  source: Source,
): Promise<void> =>
  recordStore.change([], (records) =>
    withImportedStats(kinds, records, source, undefined, clock.now()),
  );

function figuresOf(messages: Messages, records: Records, today: Day): [string, number][] {
  const { modes, evasive } = messages('guessingBoard');
  return LANGUAGES.flatMap(({ tag, listedLengths }) => {
    const [kinds, game] = [kindsOf(tag), gameInLanguage(messages, wordle.name, tag)];
    const byLength = (mode: string, own: GuessingKinds): [string, number][] =>
      listedLengths.flatMap((length) =>
        statsFigures(
          messages,
          [
            game,
            mode,
            ...(length === WORD_LENGTH ? [] : [messages('wordleData').letters({ length })]),
          ],
          readUnlimitedStats(own, records, length),
        ),
      );
    const evasiveKinds = EVASIVE_KINDS.get(kinds);
    return [
      ...statsFigures(messages, [game, modes.daily], readDailyStats(kinds, records, today)),
      ...byLength(modes.unlimited, kinds),
      ...(evasiveKinds ? byLength(evasive, evasiveKinds) : []),
    ];
  });
}

/** @param usualLanguage The language that a record counts for, until the player picks another. */
export function createWordleImports(
  messages: Messages,
  usualLanguage: () => LanguageTag,
): WordleImports {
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

  const recordOf = (stats: ForeignStats, language?: LanguageTag): ForeignRecord =>
    foreignRecordOf(messages, stats, language ?? stats.language ?? usualLanguage());

  const readTyped: WordleImports['readTyped'] = (source, typed) =>
    recordOf(
      explained(() => parseTyped(source, typed), labels),
      source === 'nyt' ? 'en' : undefined,
    );

  return {
    figuresOf: (records, today) => figuresOf(messages, records, today),
    joinStreaks: (before, after) => joinStreaksIn(ALL_KINDS, before, after),
    readForeign(data) {
      const stats = explained(() => parseForeign(data));
      return stats && recordOf(stats);
    },
    readCopied(text) {
      const screen = readStatsScreen(text);
      return screen && recordOf(explained(() => parseTyped(sourceOfScreen(text), screen), labels));
    },
    readTyped,
  };
}
