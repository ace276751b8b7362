import type { Day } from '../../../calendar/day.ts';
import type { Ledger } from '../../../models/record-store.ts';
import { type QuartilesPlace, quartilesPlaces } from '../records/games.ts';

export type Mode = QuartilesPlace['mode'];

/** Puts a Quartiles board on every open page. Daily is today's unless a day is given. */
export function showQuartiles(
  ledger: Ledger,
  today: Day,
  mode: Mode,
  id: string | Day = today,
): void {
  ledger.save(quartilesPlaces.entry({ mode, id: String(id), setOn: today, chosen: true }));
}

/** The day whose board a place shows, if it shows a daily, for real or as practice. */
export const dayShown = ({ mode, id }: QuartilesPlace): Day | undefined =>
  (mode === 'daily' || mode === 'practice') && /^\d+$/.test(id) ? Number(id) : undefined;
