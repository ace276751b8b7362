import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { lazy } from '../shared/lazy.tsx';
import { onSingleClick } from '../shared/single-click.ts';

const RevealDialog = lazy(async () => (await import('./RevealDialog.tsx')).RevealDialog);

export function Actions({ wordle }: { wordle: Wordle }): VNode {
  const [isAsking, setAsking] = useState(false);
  const isOver = wordle.isOver.value;
  return (
    <div class="actions">
      <button type="button" class="button" onClick={onSingleClick(wordle.newGame)}>
        New Game
      </button>
      <button
        type="button"
        class="button"
        disabled={isOver || wordle.game.value?.revealed}
        onClick={() => setAsking(true)}
      >
        Reveal
      </button>
      <button type="button" class="button primary" disabled={isOver} onClick={wordle.submit}>
        Check
      </button>
      {isAsking && <RevealDialog wordle={wordle} onClose={() => setAsking(false)} />}
    </div>
  );
}
