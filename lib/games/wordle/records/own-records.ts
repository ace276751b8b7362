import * as v from 'valibot';
import { isPlayed, newGame, outcomeOf } from '../../../guessing/game.ts';
import { applyMove, changeGame } from '../../../guessing/records/apply-move.ts';
import { dailyKeysOf } from '../../../guessing/records/kinds.ts';
import {
  type GuessingMove,
  moveSchema,
  type Target,
  TargetSchema,
} from '../../../guessing/records/moves.ts';
import { resultEntry } from '../../../guessing/records/results.ts';
import { readUnlimited } from '../../../guessing/records/unlimited.ts';
import { Count } from '../../../storage/fields.ts';
import { defineScratch } from '../../../storage/kind.ts';
import { defineMoves, STAMP_FIELDS } from '../../../storage/moves.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import type { Records } from '../../../storage/store.ts';
import { corrected } from '../rules/correction.ts';
import { wordleRecords } from './index.ts';
import { ENGLISH_KINDS, type WordleKinds } from './kinds.ts';
import { gamesOn, kindsOfList, listGames } from './list-games.ts';

/** A move names its word, so any page can apply it, whichever version of the list that page has. */
const kindsOfWord = (word?: string): WordleKinds =>
  kindsOfList({ wordOn: () => word, has: () => false });

const kinds = kindsOfWord();
const { Word } = kinds.fields;

/** The game may have been begun in version 1, whose months are read on demand. */
const keysNeeded = (move: { target: Target } | { round: number }): string[] =>
  'target' in move ? dailyKeysOf(ENGLISH_KINDS, move.target) : [];

function applyOwnMove(records: Records, move: GuessingMove): Records {
  if (!('target' in move && move.target.mode === 'daily')) return applyMove(kinds, records, move);
  // Another page may have finished the day meanwhile, on another word.
  const decided = gamesOn(records, move.target.day).filter(outcomeOf);
  if (decided.length > 0 && decided.every(({ secret }) => secret !== move.secret)) return {};
  return applyMove(kindsOfWord(move.secret), records, move);
}

export const ownMoves = defineMoves('wordle-move.2', moveSchema(kinds.fields), {
  apply: applyOwnMove,
  keysNeeded,
});

/** Gives an Unlimited round its secret before the first guess, so that its length and clue can be shown. */
export const deals = defineMoves(
  'wordle-deal.1',
  v.strictObject({ ...STAMP_FIELDS, round: Count, seed: Count, secret: Word }),
  {
    apply(records, { round, seed, secret }) {
      const state = readUnlimited(kinds, records);
      if (state.round !== round || (state.game && isPlayed(state.game))) return {};
      // A list is one deck, whatever its lengths.
      const decks = { [secret.length]: { seed, last: secret } };
      return kinds.unlimited.entry({ ...state, game: newGame(secret, false), decks });
    },
    keysNeeded,
  },
);

/** Puts the right spelling in place of the secret of a game that has not been won. */
export const corrections = defineMoves(
  'wordle-correction.1',
  v.strictObject({ ...STAMP_FIELDS, target: TargetSchema, from: Word, to: Word }),
  {
    apply(records, move) {
      const { from, to } = move;
      return changeGame(kindsOfWord(from), records, move, (saved) =>
        saved?.secret === from ? corrected(saved, to) : undefined,
      );
    },
    keysNeeded,
  },
);

/** The highest revision of the list that has been opened on this device. */
export const newestRevision = defineScratch('wordle-revision.1', Count);

/** The records of a widget that has a site's own words. */
export const ownRecords: GameRecords = {
  ...wordleRecords,
  kinds: [
    ...wordleRecords.kinds,
    kinds.games,
    kinds.extras,
    kinds.unlimited,
    kinds.takenIn,
    kinds.tallies,
    kinds.drafts,
    listGames,
    newestRevision,
  ],
  moves: [...wordleRecords.moves, ownMoves, deals, corrections],
  derive(records) {
    const derived = wordleRecords.derive(records);
    const months = [...kinds.games.readEach(records), ...listGames.readEach(records)];
    for (const day of months.flatMap(([, games]) => Object.keys(games).map(Number))) {
      for (const game of gamesOn(records, day))
        Object.assign(derived, resultEntry(kinds, derived, day, game));
    }
    return derived;
  },
};
