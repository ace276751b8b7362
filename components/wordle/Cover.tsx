import type { VNode } from 'preact';
import { startOfDay } from '../../lib/calendar/day.ts';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { MAX_GUESSES, WORD_LENGTH } from '../../lib/wordle/game.ts';
import { useApp } from '../shared/context.ts';
import { formatWait } from '../shared/format.ts';
import './Cover.css';

/** A finished daily as colours alone. No letter of it is in the page. */
export function Cover({ wordle, onUncover }: { wordle: Wordle; onUncover(): void }): VNode {
  const { now, today } = useApp().wallClock;
  const states = wordle.rows.value.flatMap((row) => row.evaluations);
  const wait = formatWait(startOfDay(today.value + 1) - now.value);
  return (
    <button type="button" class="cover" onClick={onUncover}>
      <span class="stage">
        <span class="grid">
          {Array.from({ length: MAX_GUESSES * WORD_LENGTH }, (_, index) => (
            <span class="marked" data-state={states[index]} />
          ))}
        </span>
      </span>
      <span class="dock">
        <span>
          <b>{wordle.day.value < today.value ? 'Finished' : `Next daily in ${wait}`}</b>
          Click to show the letters
        </span>
      </span>
    </button>
  );
}
