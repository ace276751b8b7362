import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { MAX_GUESSES } from '../../../lib/games/wordle/rules/game.ts';
import { Cover } from '../../shared/Cover.tsx';

import './CoveredGrid.css';

export function CoveredGrid({ wordle, onUncover }: { wordle: Wordle; onUncover(): void }): VNode {
  const states = wordle.rows.value.flatMap((row) => row.evaluations);
  const length = wordle.length.value;
  return (
    <Cover day={wordle.day.value} onUncover={onUncover}>
      <span class="grid" style={{ '--length': length }}>
        {Array.from({ length: MAX_GUESSES * length }, (_, index) => (
          <span class="marked" data-state={states[index]} />
        ))}
      </span>
    </Cover>
  );
}
