import * as v from 'valibot';
import { hash } from '../../hash.ts';
import { isSame } from '../../storage/canonical.ts';
import { Count, recordOf } from '../../storage/fields.ts';
import { definePlayerData, type Kind, keptByReset, type Sides } from '../../storage/kind.ts';
import type { Records } from '../../storage/store.ts';
import { type Game, isOver, isPlayed, lengthOf } from '../game.ts';
import type { Deck } from '../word-picker.ts';
import { progressOf } from './dailies.ts';
import { gameSchema, type WordFields } from './fields.ts';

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

const FIRST_STATE: UnlimitedState = { round: 0, decks: {} };

/** Where a game was first dealt: the seed of that device's deck, and the round there. */
type Origin = { seed: number; round: number };

/** A game that an import has brought, and the round that it has here. */
type TakenGame = { round: number; origin: Origin };

export type UnlimitedKinds = {
  unlimited: Kind<UnlimitedState>;
  /** The last games that imports have brought, the latest first. */
  takenIn: Kind<TakenGame[]>;
};

/** One side of an import. */
type Side = { state: UnlimitedState; taken: TakenGame[] };

const TAKEN_KEPT = 50;

/** A deck's random seed goes up by one each time that it has run out. */
const MOST_RESHUFFLES = 1000;

const isInPlay = (game: Game | undefined): game is Game =>
  !!game && isPlayed(game) && !isOver(game);

/** Drops the game that waits for Undo, if there is one, so that it never counts as a loss here. */
const withoutLeftGame = (state: UnlimitedState): UnlimitedState =>
  state.left ? { round: state.round, decks: state.decks } : state;

function originOf({ state: { round, decks }, taken }: Side, { secret }: Game): Origin {
  const seed = decks[lengthOf(secret)]?.seed ?? hash(secret);
  return taken.find((one) => one.round === round)?.origin ?? { seed, round };
}

/** Whether one is the other, or was dealt after it from the same deck. */
function hasReached(one: Origin, other: Origin): boolean {
  const reshuffles = one.seed - other.seed;
  return reshuffles >= 0 && reshuffles < MOST_RESHUFFLES && one.round >= other.round;
}

/** Their game, if it is in play, and this device neither has it nor has gone on from it. */
function newGameIn(ours: Side, theirs: Side): Game | undefined {
  const { game } = theirs.state;
  if (!isInPlay(game) || isSame(ours.state.game, game)) return;
  const dealt = Object.values(ours.state.decks).map(({ seed }) => ({
    seed,
    round: ours.state.round,
  }));
  const had = [...dealt, ...ours.taken.map(({ origin }) => origin)];
  return had.some((one) => hasReached(one, originOf(theirs, game))) ? undefined : game;
}

/** Whether their game is ours, played further. */
function goesOnFrom(ours: Side, theirs: Side): boolean {
  const [own, game] = [ours.state.game, theirs.state.game];
  if (!isInPlay(own) || !game || progressOf(game) <= progressOf(own)) return false;
  const [one, other] = [originOf(ours, own), originOf(theirs, game)];
  return (
    one.seed === other.seed &&
    // Undo gives a game a new round, and an evasive game changes its secret.
    (own.candidates ? one.round === other.round : own.secret === game.secret) &&
    own.guesses.every((guess, row) => guess === game.guesses[row])
  );
}

const isBusy = ({ game, left }: UnlimitedState): boolean => !!left || isInPlay(game);

/** Their game comes onto the board, unless that would cost one of ours, or count one twice. */
function afterImport(ours: Side, theirs: Side): Side {
  const { state } = ours;
  if (isSame(state, withoutLeftGame(theirs.state))) return { ...ours, state: theirs.state };
  if (goesOnFrom(ours, theirs)) return { ...ours, state: { ...state, game: theirs.state.game } };
  const game = !isBusy(state) && newGameIn(ours, theirs);
  if (!game) return ours;
  // A new round, so that no timer, draft or waiting move of an earlier one is taken for its own.
  const round = Math.max(theirs.state.round, state.round + 1);
  // Our decks stay, since they tell which games were dealt here. A copy of one may be further on.
  const copies = Object.entries(theirs.state.decks).filter(
    ([length, { seed }]) => seed === state.decks[length]?.seed && round === theirs.state.round,
  );
  return {
    state: { round, game, decks: { ...state.decks, ...Object.fromEntries(copies) } },
    taken: [{ round, origin: originOf(theirs, game) }, ...ours.taken].slice(0, TAKEN_KEPT),
  };
}

export function defineUnlimited(
  prefixOf: (name: string) => string,
  fields: WordFields,
): UnlimitedKinds {
  const game = gameSchema(fields);
  const schema = v.strictObject({
    round: Count,
    game: v.optional(game),
    left: v.optional(v.strictObject({ round: Count, game })),
    decks: recordOf(fields.Length, v.strictObject({ seed: Count, last: fields.Secret })),
  });

  const sideIn = (records: Records): Side => ({
    state: unlimited.read(records) ?? FIRST_STATE,
    taken: takenIn.read(records) ?? [],
  });

  const restored = ({ ours, theirs }: Sides): Side =>
    unlimited.read(ours) ? afterImport(sideIn(ours), sideIn(theirs)) : sideIn(theirs);

  const takenIn: Kind<TakenGame[]> = definePlayerData(
    prefixOf('taken-in'),
    v.array(
      v.strictObject({ round: Count, origin: v.strictObject({ seed: Count, round: Count }) }),
    ),
    {
      // Their rounds are not ours, so the list comes only with the game's record.
      restore: (ours, theirs, sides) => (unlimited.read(sides.ours) ? ours : theirs),
      isPossible: (_, id) => id === '',
      afterReset: keptByReset,
    },
  );

  const unlimited: Kind<UnlimitedState> = definePlayerData<UnlimitedState>(
    prefixOf('unlimited'),
    schema,
    {
      restore: (_ours, _theirs, sides) => restored(sides).state,
      restoredWith(sides) {
        const { taken } = restored(sides);
        return taken.length > 0 ? takenIn.entry(taken) : {};
      },
      leavesOut(state, _, sides) {
        const [ours, theirs] = [sideIn(sides.ours), sideIn(sides.theirs)];
        return isBusy(state) && !!newGameIn(ours, theirs) && !goesOnFrom(ours, theirs);
      },
      isPossible: (_, id) => id === '',
      // An abandoned game counts as a loss only on the device that made the backup.
      forBackup: withoutLeftGame,
      afterReset: withoutLeftGame,
    },
  );
  return { unlimited, takenIn };
}

export const readUnlimited = ({ unlimited }: UnlimitedKinds, records: Records): UnlimitedState =>
  unlimited.read(records) ?? FIRST_STATE;
