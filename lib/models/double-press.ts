import type { Clock } from '../calendar/clock.ts';

const DOUBLE_PRESS_MS = 600;

/** Returns a function to call at each press, which says whether it is the second of a double press. */
export function watchDoublePress(clock: Clock): () => boolean {
  let lastAt = -Infinity;
  return () => {
    const gap = Math.abs(clock.now() - lastAt);
    lastAt = clock.now();
    return gap < DOUBLE_PRESS_MS;
  };
}
