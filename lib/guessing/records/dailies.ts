import * as v from 'valibot';
import type { Day } from '../../calendar/day.ts';
import { defineSavedGames, type SavedGamesKind } from '../../daily/saved-games.ts';
import { isSame } from '../../storage/canonical.ts';
import { Count, DayNumber } from '../../storage/fields.ts';
import { highest, type Merge } from '../../storage/merge.ts';
import { type Game, isOver, outcomeOf } from '../game.ts';
import { gameFields, isPossibleGame, type WordFields } from './fields.ts';

/** A daily game, with the local days of its first letter and of its outcome. */
export type DailyGame = Game & { begunOn: Day; endedOn?: Day };

export const dailySchema = (fields: WordFields): v.GenericSchema<DailyGame> =>
  v.pipe(
    v.strictObject({ ...gameFields(fields), begunOn: DayNumber, endedOn: v.optional(DayNumber) }),
    v.check<DailyGame>(isPossibleGame),
  );

const OUTCOME_RANKS = { won: 200, lost: 100, open: 0 };

/** Goes up with each guess, and with Reveal. */
export const progressOf = (game: Game): number =>
  OUTCOME_RANKS[outcomeOf(game) ?? 'open'] + game.guesses.length;

/** Guesses from two devices never interleave: that would be a game that nobody played. */
export const mergeDailyGames: Merge<DailyGame> = (a, b) => {
  const begunOn = Math.min(a.begunOn, b.begunOn);
  return highest<DailyGame>(progressOf)({ ...a, begunOn }, { ...b, begunOn });
};

/** The row of each hint, and the guesses before the last, which tell whose game it was. */
export type HintNote = { rows: number[]; guesses: string[] };

export const hintNoteOf = ({ hints, guesses }: Game): HintNote => ({
  rows: hints,
  guesses: guesses.slice(0, hints.at(-1)),
});

/** The hints taken in each daily. They are kept beside the games, whose merge does not look at hints. */
export const defineDailyHints = (prefix: string, { Word }: WordFields): SavedGamesKind<HintNote> =>
  defineSavedGames(prefix, {
    game: v.strictObject({ rows: v.array(Count), guesses: v.array(Word) }),
    merge: highest(({ rows }) => rows.length),
    isNote: true,
  });

/** The noted hints that count in a game. They may have been taken on another device's copy. */
function hintsIn(game: Game, { rows, guesses }: HintNote): number[] {
  // The player has seen them all, and can still use them.
  if (!isOver(game)) return rows.map((row) => Math.min(row, game.guesses.length));
  const wasOnTheWay = (row: number): boolean =>
    row < game.guesses.length && isSame(guesses.slice(0, row), game.guesses.slice(0, row));
  return rows.filter(wasOnTheWay);
}

/** Daily games, read and written together with their hints. */
export function defineDailyGames(
  prefix: string,
  fields: WordFields,
  hints: SavedGamesKind<HintNote>,
): SavedGamesKind<DailyGame> {
  const games = defineSavedGames(prefix, { game: dailySchema(fields), merge: mergeDailyGames });
  // So that a game which has not changed is the same object, and its views need not update.
  const withHints = new WeakMap<DailyGame, DailyGame>();

  return {
    ...games,
    readDaily(records, day) {
      const game = games.readDaily(records, day);
      const note = hints.readDaily(records, day);
      const taken = game && note ? hintsIn(game, note) : [];
      if (!game || taken.length <= game.hints.length) return game;
      if (!isSame(withHints.get(game)?.hints, taken))
        withHints.set(game, { ...game, hints: taken });
      return withHints.get(game);
    },
    dailyEntry(records, day, game) {
      const saved = games.readDaily(records, day);
      const isFurther = !saved || progressOf(game) > progressOf(saved);
      const hasNewHint = game.hints.length > (hints.readDaily(records, day)?.rows.length ?? 0);
      return {
        ...(isFurther && games.dailyEntry(records, day, game)),
        ...(hasNewHint && hints.dailyEntry(records, day, hintNoteOf(game))),
      };
    },
  };
}
