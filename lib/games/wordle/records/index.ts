import { earnedResultsIn } from '../../../guessing/records/result-entry.ts';
import { statusOn } from '../../../guessing/records/results.ts';
import { chosenLanguageIn } from '../../../guessing/records/settings.ts';
import { syncedKindsOf } from '../../../guessing/records/synced.ts';
import { completed } from '../../../storage/completed.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { wordleBoardRecords } from './board.ts';
import { importedStats, lateLosses } from './imported-stats.ts';
import { kindsOf, LANGUAGE_KINDS } from './kinds.ts';
import { movesOf } from './moves.ts';
import { reviewScores } from './review-scores.ts';

export const wordleRecords: GameRecords = {
  ...wordleBoardRecords,
  kinds: completed(wordleBoardRecords.kinds, [
    ...LANGUAGE_KINDS.flatMap(syncedKindsOf),
    importedStats,
    lateLosses,
    reviewScores,
  ]),
  moves: LANGUAGE_KINDS.map(movesOf),
  statusOn: (records, day) => statusOn(kindsOf(chosenLanguageIn(records)), records, day),
  resultsOf: (records) => earnedResultsIn(LANGUAGE_KINDS, records),
};
