import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { MAX_GUESSES, WORD_LENGTH } from '../../../lib/games/wordle/rules/game.ts';
import { Cover } from '../../shared/Cover.tsx';

import './CoveredGrid.css';

export function CoveredGrid({ wordle, onUncover }: { wordle: Wordle; onUncover(): void }): VNode {
  const states = wordle.rows.value.flatMap((row) => row.evaluations);
  return (
    <Cover day={wordle.day.value} onUncover={onUncover}>
      <span class="grid">
        {Array.from({ length: MAX_GUESSES * WORD_LENGTH }, (_, index) => (
          <span class="marked" data-state={states[index]} />
        ))}
      </span>
    </Cover>
  );
}
