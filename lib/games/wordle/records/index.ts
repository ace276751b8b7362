import { defineMoves } from '../../../storage/moves.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { applyWordleMove } from './apply-move.ts';
import { claimsMove, wordleBoardRecords } from './board.ts';
import { dailyKeyOf } from './games.ts';
import { importedStats, lateLosses } from './imported-stats.ts';
import { ENGLISH_KINDS as kinds } from './kinds.ts';
import { moveSchema } from './moves.ts';
import { reviewScores } from './review-scores.ts';
import { talliesOf } from './tallies.ts';

export const wordleMoves = defineMoves('move.1', moveSchema(kinds.fields), {
  claims: claimsMove,
  apply: (records, move) => applyWordleMove(kinds, records, move),
  keyNeeded: (move) => ('target' in move ? dailyKeyOf(kinds, move.target) : undefined),
});

export const wordleRecords: GameRecords = {
  ...wordleBoardRecords,
  kinds: [...wordleBoardRecords.kinds, talliesOf(kinds), importedStats, lateLosses, reviewScores],
  moves: [wordleMoves],
};
