import * as v from 'valibot';
import { type Day, monthOf } from '../../calendar/day.ts';
import { defineSavedGames, type SavedGamesKind } from '../../daily/saved-games.ts';
import { Count, DayNumber, listOf, recordOf, textLike } from '../../storage/fields.ts';
import { defineKind, type Kind } from '../../storage/kind.ts';
import type { Records } from '../../storage/store.ts';
import type { Game } from '../game.ts';
import { isSolved, lengthOf } from '../game.ts';
import type { Deck } from '../word-picker.ts';
import type { WordFields } from './fields.ts';
import type { GuessingKinds } from './kinds.ts';

/** A daily game, with the local days of its first letter and of its outcome. */
export type DailyGame = Game & { begunOn: Day; endedOn?: Day };

type Fields<T> = { [Name in keyof T]: v.GenericSchema<T[Name]> };

const gameFields = ({
  Word,
  Secret,
  mostGuesses,
  isEvasive,
}: WordFields): Fields<Omit<Game, 'candidates'>> => ({
  secret: Secret,
  guesses: listOf(Word, 0, isEvasive ? Infinity : mostGuesses),
  hard: v.boolean(),
  revealed: v.boolean(),
  hints: v.array(Count),
  elapsed: Count,
  ...(isEvasive && { candidates: v.array(Word) }),
});

const isPossible = ({ secret, guesses }: Game): boolean =>
  guesses.every((guess) => guess.length === lengthOf(secret)) &&
  !isSolved({ secret, guesses: guesses.slice(0, -1) });

const gameSchema = (fields: WordFields): v.GenericSchema<Game> =>
  v.pipe(v.strictObject(gameFields(fields)), v.check<Game>(isPossible));

export const defineDailyGames = (prefix: string, fields: WordFields): SavedGamesKind<DailyGame> =>
  defineSavedGames<DailyGame>(prefix, {
    id: textLike(/^[1-9]\d{0,6}$/),
    game: v.pipe(
      v.strictObject({ ...gameFields(fields), begunOn: DayNumber, endedOn: v.optional(DayNumber) }),
      v.check<DailyGame>(isPossible),
    ),
  });

/** The key of the saved game, if this is a daily. */
export const dailyKeyOf = (
  { games }: GuessingKinds,
  board: { mode: string; day?: Day } | undefined,
): string | undefined =>
  board?.mode === 'daily' && board.day ? games.key(monthOf(board.day)) : undefined;

export const EXTRAS_KEPT = 20;

export type ExtraGame = { board: number; game: Game };

/** The last few games that count for no stats, the latest first: a record for practice, one for challenges. */
export const defineExtraGames = (prefix: string, fields: WordFields): Kind<ExtraGame[]> =>
  defineKind(prefix, v.array(v.strictObject({ board: Count, game: gameSchema(fields) })));

export const readExtraGame = (
  { extras }: GuessingKinds,
  records: Records,
  slot: string,
  board: number,
): Game | undefined => extras.read(records, slot)?.find((one) => one.board === board)?.game;

/** The state of Unlimited on this device. */
export type UnlimitedState = {
  /** Goes up whenever the game is replaced, so that a move can name the game it was meant for. */
  round: number;
  /** Missing until the round has a secret. */
  game?: Game;
  /** The game that Undo brings back, and the round that it had. */
  left?: { round: number; game: Game };
  /** By word length. */
  decks: Record<string, Deck>;
};

export function defineUnlimited(prefix: string, fields: WordFields): Kind<UnlimitedState> {
  const game = gameSchema(fields);
  const schema = v.strictObject({
    round: Count,
    game: v.optional(game),
    left: v.optional(v.strictObject({ round: Count, game })),
    decks: recordOf(fields.Length, v.strictObject({ seed: Count, last: fields.Secret })),
  });
  return defineKind<UnlimitedState>(prefix, schema);
}

const FIRST_STATE: UnlimitedState = { round: 0, decks: {} };
export const readUnlimited = ({ unlimited }: GuessingKinds, records: Records): UnlimitedState =>
  unlimited.read(records) ?? FIRST_STATE;
