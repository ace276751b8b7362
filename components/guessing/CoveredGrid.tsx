import type { VNode } from 'preact';
import { guessesFor } from '../../lib/guessing/game.ts';
import { Cover } from '../game-parts/Cover.tsx';
import type { Playing } from './parts.ts';
import './CoveredGrid.css';

export function CoveredGrid({ play, onUncover }: Playing & { onUncover(): void }): VNode {
  const length = play.length.value;
  const rowCount = guessesFor(play.boardCount);
  return (
    <Cover day={play.day.value} onUncover={onUncover}>
      {play.boards.value.map((rows) => {
        const states = rows.flatMap((row) => row.evaluations);
        return (
          <span class="grid" style={{ '--length': length, '--rows': rowCount }}>
            {Array.from({ length: rowCount * length }, (_, index) => (
              <span class="marked" data-state={states[index]} />
            ))}
          </span>
        );
      })}
    </Cover>
  );
}
