import { useRef, useState } from 'preact/hooks';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { outcomeOf } from '../../lib/wordle/game.ts';
import { useApp } from '../shared/context.ts';

/** New tabs open in screen shares, so there a daily that ended elsewhere hides its letters. */
export function useCover(wordle: Wordle): [isCovered: boolean, uncover: () => void] {
  const { host } = useApp();
  const [isUncovered, setUncovered] = useState(false);
  const playsBefore = useRef(wordle.playsHere.peek()).current;
  const game = wordle.game.value;
  const isCovered =
    host.surface === 'newtab' &&
    wordle.mode.value === 'daily' &&
    !!game &&
    !!outcomeOf(game) &&
    wordle.playsHere.value === playsBefore &&
    !isUncovered;
  return [isCovered, () => setUncovered(true)];
}
