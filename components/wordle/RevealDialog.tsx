import type { VNode } from 'preact';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { Dialog, type DialogProps } from '../shared/Dialog.tsx';
import { onSingleClick } from '../shared/single-click.ts';

export function RevealDialog({ wordle, onClose }: DialogProps & { wordle: Wordle }): VNode {
  return (
    <Dialog title="Reveal the word?" onClose={onClose}>
      <p>This game will count as a loss. You can still play it to the end.</p>
      <form method="dialog" class="sheet-buttons">
        <button type="submit" class="button" autofocus>
          Cancel
        </button>
        <button type="submit" class="button primary" onClick={onSingleClick(wordle.reveal)}>
          Reveal
        </button>
      </form>
    </Dialog>
  );
}
