import { defineMoves, type MoveKind } from '../../../storage/moves.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { applyWordleMove } from './apply-move.ts';
import { claimsMove, movePrefixOf, wordleBoardRecords } from './board.ts';
import { dailyKeyOf } from './games.ts';
import { importedStats, lateLosses } from './imported-stats.ts';
import { LANGUAGE_KINDS, type WordleKinds } from './kinds.ts';
import { moveSchema, type WordleMove } from './moves.ts';
import { reviewScores } from './review-scores.ts';
import { talliesOf } from './tallies.ts';

export const movesOf = (kinds: WordleKinds): MoveKind<WordleMove> =>
  defineMoves(movePrefixOf(kinds), moveSchema(kinds.fields), {
    claims: claimsMove,
    apply: (records, move) => applyWordleMove(kinds, records, move),
    keyNeeded: (move) => ('target' in move ? dailyKeyOf(kinds, move.target) : undefined),
  });

export const wordleRecords: GameRecords = {
  ...wordleBoardRecords,
  kinds: [
    ...wordleBoardRecords.kinds,
    ...LANGUAGE_KINDS.map(talliesOf),
    importedStats,
    lateLosses,
    reviewScores,
  ],
  moves: LANGUAGE_KINDS.map(movesOf),
};
