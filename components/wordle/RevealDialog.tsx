import type { VNode } from 'preact';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { Confirm } from '../shared/Confirm.tsx';
import type { DialogProps } from '../shared/Dialog.tsx';

export function RevealDialog({ wordle, onClose }: DialogProps & { wordle: Wordle }): VNode {
  return (
    <Confirm title="Reveal the word?" action="Reveal" onConfirm={wordle.reveal} onClose={onClose}>
      <p>This game will count as a loss. You can still play it to the end.</p>
    </Confirm>
  );
}
