import { deriveIn, listKinds, selectedKeysIn } from '../../../guessing/records/kinds.ts';
import { dailiesByLanguage } from '../../../guessing/records/languages.ts';
import type { GameRecords } from '../../../storage/registry.ts';
import { bridges, canMendStreak } from './bridges.ts';
import { ALL_KINDS, LANGUAGE_KINDS } from './kinds.ts';
import { movesOf } from './moves.ts';
import { deriveScores, recentScores, reviewMoves, reviewScores } from './review-scores.ts';
import { WORDLE_SETTINGS } from './settings.ts';
import { WORDLE_HISTORY } from './stats.ts';
import { strictMovesOf } from './strict.ts';

export const wordleRecords: GameRecords = {
  kinds: [...new Set(ALL_KINDS.flatMap(listKinds)), reviewScores, recentScores, bridges],
  settings: Object.values(WORDLE_SETTINGS),
  moves: [...ALL_KINDS.map(movesOf), ...LANGUAGE_KINDS.map(strictMovesOf), reviewMoves],
  ...dailiesByLanguage(WORDLE_HISTORY),
  canMend: (records, lastDay, today, tag) => tag === 'en' && canMendStreak(records, lastDay, today),
  derive: (records) => ({ ...deriveIn(LANGUAGE_KINDS, records), ...deriveScores(records) }),
  selectedKeys: (records) => selectedKeysIn(LANGUAGE_KINDS, records),
};
