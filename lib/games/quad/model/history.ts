import type { GameHistory } from '../../../guessing/model/history.ts';
import { countDailies } from '../../../guessing/records/stats.ts';
import { quadKindsOf } from '../records/kinds.ts';

export const QUAD_HISTORY: GameHistory = { kindsOf: quadKindsOf, countDailies };
