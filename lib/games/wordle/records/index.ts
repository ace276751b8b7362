import { deriveIn, listKinds, selectedKeysIn } from '../../../guessing/records/kinds.ts';
import { statusOn } from '../../../guessing/records/results.ts';
import { chosenLanguageIn } from '../../../guessing/records/settings.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { importedStats, lateLosses } from './imported-stats.ts';
import { ALL_KINDS, kindsOf, LANGUAGE_KINDS } from './kinds.ts';
import { movesOf } from './moves.ts';
import { deriveScores, recentScores, reviewMoves, reviewScores } from './review-scores.ts';
import { WORDLE_SETTINGS } from './settings.ts';
import { strictMovesOf } from './strict.ts';

export const wordleRecords: GameRecords = {
  kinds: [
    ...new Set(ALL_KINDS.flatMap(listKinds)),
    importedStats,
    lateLosses,
    reviewScores,
    recentScores,
  ],
  settings: Object.values(WORDLE_SETTINGS),
  moves: [...ALL_KINDS.map(movesOf), ...LANGUAGE_KINDS.map(strictMovesOf), reviewMoves],
  statusOn: (records, day) => statusOn(kindsOf(chosenLanguageIn(records)), records, day),
  derive: (records) => ({ ...deriveIn(LANGUAGE_KINDS, records), ...deriveScores(records) }),
  selectedKeys: (records) => selectedKeysIn(LANGUAGE_KINDS, records),
};
