import type { GameHistory } from '../../../guessing/model/history.ts';
import { kindsOf } from '../records/kinds.ts';
import { readDailyStats } from '../records/stats.ts';

export const WORDLE_HISTORY: GameHistory = { kindsOf, countDailies: readDailyStats };
