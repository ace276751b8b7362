import * as v from 'valibot';
import { resultsOfDailies } from '../../../daily/earned-results.ts';
import { newGame } from '../../../guessing/game.ts';
import { changeGame } from '../../../guessing/records/apply-move.ts';
import { dailyKeyOf, readUnlimited } from '../../../guessing/records/games.ts';
import { defineGuessingMoves } from '../../../guessing/records/move-kind.ts';
import type { GuessingMove } from '../../../guessing/records/moves.ts';
import { TargetSchema } from '../../../guessing/records/moves.ts';
import { resultEntry } from '../../../guessing/records/result-entry.ts';
import { syncedKindsOf } from '../../../guessing/records/synced.ts';
import { completed } from '../../../storage/completed.ts';
import { defineMoves, STAMP_FIELDS } from '../../../storage/define-moves.ts';
import { Count } from '../../../storage/fields.ts';
import { defineKind } from '../../../storage/kind.ts';
import type { MoveKind } from '../../../storage/moves.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { corrected } from '../rules/correction.ts';
import { wordleRecords } from './index.ts';
import { ENGLISH_KINDS } from './kinds.ts';
import { OWN_KINDS as kinds } from './own-kinds.ts';

const { Word } = kinds.fields;

/** The game may have been begun in version 1, whose months are read on demand. */
const keyNeeded = (move: { target: { mode: string } } | { round: number }): string | undefined =>
  'target' in move ? dailyKeyOf(ENGLISH_KINDS, move.target) : undefined;

export const ownMoves: MoveKind<GuessingMove> = { ...defineGuessingMoves(kinds), keyNeeded };

/** Gives an Unlimited round its secret before the first guess, so that its length and clue can be shown. */
export const deals = defineMoves(
  'wordle-deal.1',
  v.strictObject({ ...STAMP_FIELDS, round: Count, seed: Count, secret: Word }),
  {
    apply(records, { round, seed, secret }) {
      const state = readUnlimited(kinds, records);
      if (state.round !== round || state.game) return {};
      // A list is one deck, whatever its lengths.
      const decks = { [secret.length]: { seed, last: secret } };
      return kinds.unlimited.entry({ ...state, game: newGame(secret, false), decks });
    },
    keyNeeded,
  },
);

const CORRECTIONS_KEPT = 50;

/** The words that were corrected last, so that a page with the old list does not bring one back. */
export const correctedWords = defineKind('wordle-corrected.1', v.array(Word));

/** Replaces the secret of a game that has not been won. */
export const corrections = defineMoves(
  'wordle-correction.1',
  v.strictObject({ ...STAMP_FIELDS, target: TargetSchema, from: Word, to: Word }),
  {
    apply(records, move) {
      const { from, to } = move;
      const words = [...new Set([from, ...(correctedWords.read(records) ?? [])])];
      return {
        ...changeGame(kinds, records, move, (saved) =>
          saved?.secret === from ? corrected(saved, to) : undefined,
        ),
        ...correctedWords.entry(words.slice(0, CORRECTIONS_KEPT)),
      };
    },
    keyNeeded,
  },
);

/** The records of a widget that has a site's own words. */
export const ownRecords: GameRecords = {
  ...wordleRecords,
  kinds: completed(wordleRecords.kinds, [
    kinds.extras,
    kinds.drafts,
    ...syncedKindsOf(kinds),
    correctedWords,
  ]),
  moves: [...wordleRecords.moves, ownMoves, deals, corrections],
  resultsOf(records) {
    const earlier = wordleRecords.resultsOf(records);
    const later = resultsOfDailies(kinds.games, records, (results, day, game) =>
      resultEntry(kinds, { ...earlier, ...results }, day, game),
    );
    return { ...earlier, ...later };
  },
};
