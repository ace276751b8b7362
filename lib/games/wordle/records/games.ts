import * as v from 'valibot';
import type { Day } from '../../../calendar/day.ts';
import { monthOf } from '../../../calendar/day.ts';
import { defineSavedGames } from '../../../daily/saved-games.ts';
import { Count, DayNumber, listOf, recordOf, textLike } from '../../../storage/fields.ts';
import { defineKind } from '../../../storage/kind.ts';
import type { Merge } from '../../../storage/merge.ts';
import { highest } from '../../../storage/merge.ts';
import type { Records } from '../../../storage/store.ts';
import type { Game } from '../rules/game.ts';
import { outcomeOf } from '../rules/game.ts';
import { MOST_STORED_GUESSES, Word, WordLength } from './fields.ts';

/** A daily game, with the local days of its first letter and of its outcome. */
export type DailyGame = Game & { begunOn: Day; endedOn?: Day };

const gameFields = {
  secret: Word,
  guesses: listOf(Word, 0, MOST_STORED_GUESSES),
  hard: v.boolean(),
  revealed: v.boolean(),
  hints: v.array(Count),
  elapsed: Count,
};

const isPossible = ({ secret, guesses }: Game): boolean =>
  guesses.every((guess) => guess.length === secret.length) &&
  !guesses.slice(0, -1).includes(secret);

const GameSchema = v.pipe(v.strictObject(gameFields), v.check<Game>(isPossible));

const OUTCOME_RANKS = { won: 200, lost: 100, open: 0 };

const furthest = highest<DailyGame>(
  (game) => OUTCOME_RANKS[outcomeOf(game) ?? 'open'] + game.guesses.length,
);

/** Guesses from two devices never interleave: that would be a game that nobody played. */
export const mergeDailyGames: Merge<DailyGame> = (a, b) => {
  const begunOn = Math.min(a.begunOn, b.begunOn);
  return furthest({ ...a, begunOn }, { ...b, begunOn });
};

export const dailyGames = defineSavedGames<DailyGame>('wordle-games.1', {
  id: textLike(/^[1-9]\d{0,6}$/),
  game: v.pipe(
    v.strictObject({ ...gameFields, begunOn: DayNumber, endedOn: v.optional(DayNumber) }),
    v.check<DailyGame>(isPossible),
  ),
  merge: mergeDailyGames,
});

export const dailyGameKey = (day: Day): string => dailyGames.key(monthOf(day));

export const EXTRAS_KEPT = 20;

/** The last few games that count for no stats, the latest first: a record for practice, one for challenges. */
export const extraGames = defineKind(
  'wordle-extra.1',
  v.array(v.strictObject({ board: Count, game: GameSchema })),
);

export const readExtraGame = (records: Records, slot: string, board: number): Game | undefined =>
  extraGames.read(records, slot)?.find((one) => one.board === board)?.game;

const UnlimitedSchema = v.strictObject({
  /** Goes up whenever the game is replaced, so that a move can name the game it was meant for. */
  round: Count,
  /** Missing until the round's first guess. */
  game: v.optional(GameSchema),
  /** The game that Undo brings back, and the round that it had. */
  left: v.optional(v.strictObject({ round: Count, game: GameSchema })),
  decks: recordOf(WordLength, v.strictObject({ seed: Count, last: Word })),
});

/** The state of Unlimited on this device. */
export type UnlimitedState = v.InferOutput<typeof UnlimitedSchema>;

/** Drops the game that waits for Undo, if there is one, so that it never counts as a loss here. */
const withoutLeftGame = (state: UnlimitedState): UnlimitedState =>
  state.left ? { round: state.round, decks: state.decks } : state;

export const unlimitedState = defineKind('wordle-unlimited.1', UnlimitedSchema, {
  // An abandoned game counts as a loss only on the device that made the backup.
  backup: { holds: (id) => id === '', restore: (ours, theirs) => ours ?? withoutLeftGame(theirs) },
  afterReset: withoutLeftGame,
});

const FIRST_STATE: UnlimitedState = { round: 0, decks: {} };
export const readUnlimited = (records: Records): UnlimitedState =>
  unlimitedState.read(records) ?? FIRST_STATE;
