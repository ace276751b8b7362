import { resultsOfDailies } from '../../../daily/saved-games.ts';
import { isObject } from '../../../storage/canonical.ts';
import { defineMoves } from '../../../storage/moves.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { applyWordleMove } from './apply-move.ts';
import { drafts, openedChallenges, timers, wordleSelections } from './device.ts';
import { dailyGameKey, dailyGames, extraGames, unlimitedState } from './games.ts';
import { importedStats, lateLosses } from './imported-stats.ts';
import { WordleMoveSchema } from './moves.ts';
import { dailyResults, resultEntry, statusOn } from './results.ts';
import { reviewScores } from './review-scores.ts';
import { WORDLE_SETTINGS } from './settings.ts';
import { tallies } from './tallies.ts';

export const wordleMoves = defineMoves('move.1', WordleMoveSchema, {
  // Two games share `move.1`, and only the other's moves have a board at their top.
  claims: (value) => !(isObject(value) && 'board' in value),
  apply: applyWordleMove,
  keyNeeded: (move) =>
    'target' in move && move.target.mode === 'daily' ? dailyGameKey(move.target.day) : undefined,
});

export const wordleRecords: GameRecords = {
  kinds: [
    dailyGames,
    dailyResults,
    unlimitedState,
    extraGames,
    tallies,
    importedStats,
    lateLosses,
    reviewScores,
    wordleSelections,
    openedChallenges,
    drafts,
    timers,
  ],
  settings: Object.values(WORDLE_SETTINGS),
  moves: [wordleMoves],
  statusOn,
  resultsOf: (records) => resultsOfDailies(dailyGames, records, resultEntry),
  selectedKey(records) {
    const selection = wordleSelections.read(records);
    return selection?.mode === 'daily' ? dailyGameKey(selection.day) : undefined;
  },
};
