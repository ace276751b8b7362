import { earnedResultsIn } from '../../../guessing/records/result-entry.ts';
import { statusOn } from '../../../guessing/records/results.ts';
import { chosenLanguageIn } from '../../../guessing/records/settings.ts';
import { syncedKindsOf, unlimitedKindsOf } from '../../../guessing/records/synced.ts';
import { completed } from '../../../storage/completed.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { ALL_KINDS, wordleBoardRecords } from './board.ts';
import { importedStats, lateLosses } from './imported-stats.ts';
import { EVASIVE_KINDS, kindsOf, LANGUAGE_KINDS } from './kinds.ts';
import { movesOf } from './moves.ts';
import { reviewScores } from './review-scores.ts';
import { strictKindsOf } from './strict.ts';

export const wordleRecords: GameRecords = {
  ...wordleBoardRecords,
  kinds: completed(wordleBoardRecords.kinds, [
    ...LANGUAGE_KINDS.flatMap(syncedKindsOf),
    ...LANGUAGE_KINDS.flatMap(strictKindsOf),
    ...[...EVASIVE_KINDS.values()].flatMap(unlimitedKindsOf),
    importedStats,
    lateLosses,
    reviewScores,
  ]),
  moves: ALL_KINDS.map(movesOf),
  statusOn: (records, day) => statusOn(kindsOf(chosenLanguageIn(records)), records, day),
  resultsOf: (records) => earnedResultsIn(LANGUAGE_KINDS, records),
};
