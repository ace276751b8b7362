import type { Day } from '../../calendar/day.ts';
import type { Origin } from '../../widget/events.ts';
import { puzzleNumber, type Terms } from '../embed-config.ts';

/** A slot and a day as a site is told of them. */
export function originOf(
  terms: Terms,
  slot: Origin['mode'] | 'challenge' | 'made',
  day: Day | undefined,
): Origin {
  if (slot === 'daily' || slot === 'practice')
    return { mode: slot, number: day ? puzzleNumber(terms, day) : null };
  const isSingle = terms.isSinglePuzzle || slot === 'challenge' || slot === 'made';
  return { mode: isSingle ? 'single' : slot, number: null };
}
