import { resultsOfDailies } from '../../../daily/earned-results.ts';
import { defineMoves, type MoveKind } from '../../../storage/moves.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { applyWordleMove } from './apply-move.ts';
import { claimsMove, movePrefixOf, wordleBoardRecords } from './board.ts';
import { dailyKeyOf } from './games.ts';
import { importedStats, lateLosses } from './imported-stats.ts';
import { kindsOf, LANGUAGE_KINDS, type WordleKinds } from './kinds.ts';
import { moveSchema, type WordleMove } from './moves.ts';
import { resultEntry } from './result-entry.ts';
import { statusOn } from './results.ts';
import { reviewScores } from './review-scores.ts';
import { chosenLanguageIn } from './settings.ts';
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
  statusOn: (records, day) => statusOn(kindsOf(chosenLanguageIn(records)), records, day),
  resultsOf: (records) =>
    Object.assign(
      {},
      ...LANGUAGE_KINDS.map((kinds) =>
        resultsOfDailies(kinds.games, records, (...result) => resultEntry(kinds, ...result)),
      ),
    ),
};
