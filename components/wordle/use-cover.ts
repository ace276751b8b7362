import { useState } from 'preact/hooks';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { outcomeOf } from '../../lib/wordle/game.ts';
import { useApp } from '../shared/context.ts';

/** New tabs open in screen shares, so there a daily that ended elsewhere hides its letters. */
export function useCover(wordle: Wordle): [isCovered: boolean, uncover: () => void] {
  const { host } = useApp();
  const [isUncovered, setUncovered] = useState(false);
  const game = wordle.game.value;
  const isCovered =
    host.surface === 'newtab' &&
    wordle.mode.value === 'daily' &&
    // An older one, picked from the archive, spoils nothing.
    wordle.day.value >= wordle.setOn.value - 1 &&
    !!game &&
    !!outcomeOf(game) &&
    !wordle.wasPlayedHere.value &&
    !isUncovered;
  return [isCovered, () => setUncovered(true)];
}
