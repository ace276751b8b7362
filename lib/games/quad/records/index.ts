import { earnedResultsIn } from '../../../guessing/records/result-entry.ts';
import { statusOn } from '../../../guessing/records/results.ts';
import { chosenLanguageIn } from '../../../guessing/records/settings.ts';
import { syncedKindsOf } from '../../../guessing/records/synced.ts';
import { completed } from '../../../storage/completed.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { quadBoardRecords } from './board.ts';
import { QUAD_KINDS, quadKindsOf } from './kinds.ts';
import { quadMovesOf } from './moves.ts';

export const quadRecords: GameRecords = {
  ...quadBoardRecords,
  kinds: completed(quadBoardRecords.kinds, QUAD_KINDS.flatMap(syncedKindsOf)),
  moves: QUAD_KINDS.map(quadMovesOf),
  statusOn: (records, day) => statusOn(quadKindsOf(chosenLanguageIn(records)), records, day),
  resultsOf: (records) => earnedResultsIn(QUAD_KINDS, records),
};
