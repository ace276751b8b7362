import type { Day } from '../../../calendar/day.ts';
import type { AppModel } from '../../../models/app.ts';
import type { SharedResult } from '../../../sharing/results/result.ts';
import { dayOfNumber } from '../../../sharing/results/result.ts';
import { bridges, canBeBridged } from '../records/bridges.ts';
import { ENGLISH_KINDS } from '../records/kinds.ts';

/** The missed days that the player's own wins at the Times would bridge. */
export function daysBridgedBy(
  { recordStore, wallClock }: AppModel,
  own: readonly SharedResult[],
): Day[] {
  const [records, today] = [recordStore.records.peek(), wallClock.today.peek()];
  // Someone who has never won here has no streak to bridge.
  if (
    ENGLISH_KINDS.results.ids(records).length + ENGLISH_KINDS.importedStats.ids(records).length ===
    0
  )
    return [];
  const won = own
    .filter(({ source, won }) => source === 'times' && won)
    .map((one) => dayOfNumber(one, one.number ?? 0));
  return [...new Set(won)].filter((day) => canBeBridged(records, day, today));
}

export const bridge = ({ recordStore }: AppModel, days: readonly Day[]): void =>
  recordStore.save(Object.assign({}, ...days.map((day) => bridges.entry(true, String(day)))));
