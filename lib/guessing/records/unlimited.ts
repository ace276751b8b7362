import * as v from 'valibot';
import { isSame } from '../../storage/canonical.ts';
import { Count, recordOf } from '../../storage/fields.ts';
import { definePlayerData, type Kind } from '../../storage/kind.ts';
import type { Records } from '../../storage/store.ts';
import { type Game, isOver, isPlayed, lengthOf } from '../game.ts';
import type { Deck } from '../word-picker.ts';
import { progressOf } from './dailies.ts';
import { gameSchema, type WordFields } from './fields.ts';
import type { GuessingKinds } from './kinds.ts';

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

/** A deck's random seed goes up by one each time that it has run out. */
const MOST_RESHUFFLES = 1000;

const isInPlay = (game: Game | undefined): game is Game =>
  !!game && isPlayed(game) && !isOver(game);

/** Drops the game that waits for Undo, if there is one, so that it never counts as a loss here. */
const withoutLeftGame = (state: UnlimitedState): UnlimitedState =>
  state.left ? { round: state.round, decks: state.decks } : state;

/** Whether their game is one that this device has, or has had and gone on from. */
function hasDealt(ours: UnlimitedState, theirs: UnlimitedState, game: Game): boolean {
  const [own, other] = [ours, theirs].map(({ decks }) => decks[lengthOf(game.secret)]?.seed ?? NaN);
  const reshuffles = Number(own) - Number(other);
  const isOneDeck = reshuffles >= 0 && reshuffles < MOST_RESHUFFLES;
  return isSame(ours.game, game) || (isOneDeck && ours.round >= theirs.round);
}

/** Whether their game is ours, played further. */
function goesOnFrom({ game: own, decks }: UnlimitedState, theirs: UnlimitedState): boolean {
  const { game } = theirs;
  if (!isInPlay(own) || !game || progressOf(game) <= progressOf(own)) return false;
  const length = lengthOf(own.secret);
  return (
    !!decks[length] &&
    isSame(decks[length], theirs.decks[length]) &&
    own.guesses.every((guess, row) => guess === game.guesses[row])
  );
}

const hasNewGame = (ours: UnlimitedState, theirs: UnlimitedState): boolean =>
  isInPlay(theirs.game) && !hasDealt(ours, theirs, theirs.game);

const isBusy = ({ game, left }: UnlimitedState): boolean => !!left || isInPlay(game);

/** Their game comes onto the board, unless that would cost one of ours, or count one twice. */
function restoreUnlimited(
  ours: UnlimitedState | undefined,
  theirs: UnlimitedState,
): UnlimitedState {
  if (!ours || isSame(ours, withoutLeftGame(theirs))) return theirs;
  if (goesOnFrom(ours, theirs)) return { ...ours, game: theirs.game };
  if (isBusy(ours) || !hasNewGame(ours, theirs)) return ours;
  // A new round, so that no timer, draft or waiting move of an earlier one is taken for its own.
  const round = Math.max(theirs.round, ours.round + 1);
  return { round, game: theirs.game, decks: { ...ours.decks, ...theirs.decks } };
}

export function defineUnlimited(prefix: string, fields: WordFields): Kind<UnlimitedState> {
  const game = gameSchema(fields);
  const schema = v.strictObject({
    round: Count,
    game: v.optional(game),
    left: v.optional(v.strictObject({ round: Count, game })),
    decks: recordOf(fields.Length, v.strictObject({ seed: Count, last: fields.Secret })),
  });
  return definePlayerData<UnlimitedState>(prefix, schema, {
    restore: restoreUnlimited,
    leavesOut: (ours, theirs) =>
      isBusy(ours) && hasNewGame(ours, theirs) && !goesOnFrom(ours, theirs),
    isPossible: (_, id) => id === '',
    // An abandoned game counts as a loss only on the device that made the backup.
    forBackup: withoutLeftGame,
    afterReset: withoutLeftGame,
  });
}

const FIRST_STATE: UnlimitedState = { round: 0, decks: {} };

export const readUnlimited = ({ unlimited }: GuessingKinds, records: Records): UnlimitedState =>
  unlimited.read(records) ?? FIRST_STATE;
