import * as v from 'valibot';
import { type Day, dateOfDay, dayOfDate, monthOf, yearOf } from '../../../calendar/day.ts';
import { Count, DayNumber, recordOf, textLike, Word, WordLength } from '../../../storage/fields.ts';
import { defineKind } from '../../../storage/kind.ts';
import type { Records } from '../../../storage/store.ts';
import { type Game, MAX_GUESSES } from '../rules/game.ts';
import type { DailyGame } from './results.ts';

const gameFields = {
  secret: Word,
  guesses: v.array(Word),
  hard: v.boolean(),
  revealed: v.boolean(),
  hints: v.array(Count),
  elapsed: Count,
};

const isPossible = ({ secret, guesses }: Game): boolean =>
  guesses.length <= MAX_GUESSES &&
  guesses.every((guess) => guess.length === secret.length) &&
  !guesses.slice(0, -1).includes(secret);

const GameSchema = v.pipe(v.strictObject(gameFields), v.check<Game>(isPossible));

const DailyGameSchema = v.pipe(
  v.strictObject({ ...gameFields, begunOn: DayNumber, endedOn: v.optional(DayNumber) }),
  v.check<DailyGame>(isPossible),
);

/** Daily games by day number, a record a month, so that opening reads only the current ones. */
export const dailyGames = defineKind(
  'wordle-games.1',
  recordOf(textLike(/^[1-9]\d{0,6}$/), DailyGameSchema),
);

/** The last few games that count for no stats, the latest first: a record for practice, one for challenges. */
export const extraGames = defineKind(
  'wordle-extra.1',
  v.array(v.strictObject({ board: Count, game: GameSchema })),
);

const TableSchema = v.strictObject({
  /** Goes up whenever the game is replaced, so that a move can name the game it was meant for. */
  round: Count,
  /** Missing until the round's first guess. */
  game: v.optional(GameSchema),
  /** The game that Undo brings back, and the round that it had. */
  left: v.optional(v.strictObject({ round: Count, game: GameSchema })),
  decks: recordOf(WordLength, v.strictObject({ seed: Count, last: Word })),
});

/** The state of Unlimited on this device. */
export type Table = v.InferOutput<typeof TableSchema>;
export const unlimitedState = defineKind('wordle-unlimited.1', TableSchema);

// Named here, apart from its schema, because the first screen looks at one cell alone.
export const RESULTS_PREFIX = 'wordle-results.1';

export const dailyGameKey = (day: Day): string => dailyGames.key(monthOf(day));

export function readDailyGame(records: Records, day: Day): DailyGame | undefined {
  return dailyGames.read(records, monthOf(day))?.[day];
}

const FIRST_TABLE: Table = { round: 0, decks: {} };
export const readUnlimited = (records: Records): Table =>
  unlimitedState.read(records) ?? FIRST_TABLE;

/** Looks at the day's cell alone: three characters, of which the first is A if there is no result. */
export function hasResult(records: Records, day: Day): boolean {
  const year = records[`${RESULTS_PREFIX}.${yearOf(day)}`];
  const daysBefore = day - dayOfDate(dateOfDay(day).year, 1, 1);
  return typeof year === 'string' && year.charAt(daysBefore * 3) > 'A';
}
