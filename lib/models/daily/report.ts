import type { Day } from '../../calendar/day.ts';
import type { Origin } from '../../widget/events.ts';
import { type EmbedConfig, puzzleNumber } from '../embed-config.ts';

/** A slot and a day as a site is told of them. */
export function originOf(
  embed: EmbedConfig,
  slot: Origin['mode'] | 'challenge' | 'made',
  day: Day | undefined,
): Origin {
  if (slot === 'daily' || slot === 'practice')
    return { mode: slot, number: day ? puzzleNumber(embed, day) : null };
  const isSingle = embed.isSinglePuzzle || slot === 'challenge' || slot === 'made';
  return { mode: isSingle ? 'single' : slot, number: null };
}
