import type { VNode } from 'preact';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { MAX_GUESSES, WORD_LENGTH } from '../../lib/wordle/game.ts';
import { Cover } from '../shared/Cover.tsx';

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
