import type { Day } from '../../../calendar/day.ts';
import type { RecordStore } from '../../../models/record-store.ts';
import { type QuartilesSelection, quartilesSelections } from '../records/games.ts';

export type Mode = QuartilesSelection['mode'];

/** Puts a Quartiles board on every open page. Daily is today's unless a day is given. */
export function showQuartiles(
  recordStore: RecordStore,
  today: Day,
  mode: Mode,
  id: string | Day = today,
): void {
  recordStore.save(quartilesSelections.entry({ mode, id: String(id), setOn: today, chosen: true }));
}

/** The day whose board a place shows, if it shows a daily, for real or as practice. */
export const dayShown = ({ mode, id }: QuartilesSelection): Day | undefined =>
  (mode === 'daily' || mode === 'practice') && /^\d+$/.test(id) ? Number(id) : undefined;
