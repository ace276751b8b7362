import * as v from 'valibot';
import type { Day } from '../../calendar/day.ts';
import { defineSavedGames, type SavedGamesKind } from '../../daily/saved-games.ts';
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

/** The hints taken in each daily. They are kept beside the games, whose merge does not look at hints. */
export const defineDailyHints = (prefix: string): SavedGamesKind<Game['hints']> =>
  defineSavedGames(prefix, {
    game: v.array(Count),
    merge: highest(({ length }) => length),
    isNote: true,
  });

/** Daily games, read and written together with their hints. */
export function defineDailyGames(
  prefix: string,
  fields: WordFields,
  hints: SavedGamesKind<Game['hints']>,
): SavedGamesKind<DailyGame> {
  const games = defineSavedGames(prefix, { game: dailySchema(fields), merge: mergeDailyGames });
  // So that a game which has not changed is the same object, and its views need not update.
  const withHints = new WeakMap<DailyGame, DailyGame>();

  return {
    ...games,
    readDaily(records, day) {
      const game = games.readDaily(records, day);
      const taken = hints.readDaily(records, day) ?? [];
      if (!game || isOver(game) || taken.length <= game.hints.length) return game;
      if (withHints.get(game)?.hints.length !== taken.length) {
        // They may have been taken on another device's copy, which had more guesses.
        const rows = taken.map((row) => Math.min(row, game.guesses.length));
        withHints.set(game, { ...game, hints: rows });
      }
      return withHints.get(game);
    },
    dailyEntry(records, day, game) {
      const saved = games.readDaily(records, day);
      const isFurther = !saved || progressOf(game) > progressOf(saved);
      const hasNewHint = game.hints.length > (hints.readDaily(records, day)?.length ?? 0);
      return {
        ...(isFurther && games.dailyEntry(records, day, game)),
        ...(hasNewHint && hints.dailyEntry(records, day, game.hints)),
      };
    },
  };
}
