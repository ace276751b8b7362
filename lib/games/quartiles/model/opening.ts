import type { Day } from '../../../calendar/day.ts';
import { SITTING_MS } from '../../../models/daily/selection.ts';
import type { Records } from '../../../storage/store.ts';
import { type QuartilesSelection, quartilesDrafts, quartilesSelections } from '../records/games.ts';
import type { Mode } from './show.ts';

/** Where a page opens: where the player left off, but on a new day at the new daily. */
export function openingPlace(
  records: Records,
  today: Day,
  now: number,
  wanted?: Mode,
): QuartilesSelection {
  const last = quartilesSelections.read(records);
  const [draft] = quartilesDrafts.read(records, 'daily') ?? [];
  const isSitting = draft && now - draft.touchedAt < SITTING_MS;
  const staysPut =
    last && (last.setOn === today || !['daily', 'practice'].includes(last.mode) || isSitting);
  if (staysPut && (!wanted || last.mode === wanted)) return last;
  return { mode: wanted ?? 'daily', id: String(today), setOn: today, chosen: false };
}
