import type { VNode } from 'preact';
import { EXPERT, RANKS } from '../../../lib/games/quartiles/rules/game.ts';
import { BONUS } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { WordList } from './WordList.tsx';
import '../../shared/prose.css';

export function HelpDialog({ onClose }: DialogProps): VNode {
  const ranks = RANKS.slice(0, EXPERT).map(({ name, from }) => `${name} ${from}`);
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>
        Join one to four tiles, in order, to make a word. Tiles stay on the board, and serve in any
        number of words. The more tiles, the more points:
      </p>
      <WordList
        words={['wonderfully', 'wonderful', 'fully', 'won']}
        tiles={['won', 'der', 'ful', 'ly']}
      />
      <div class="prose">
        <h3>Quartiles</h3>
        <p>
          A four-tile word is a Quartile. There are five, and together they use every tile once.
          Finding all five adds {BONUS} points.
        </p>
        <h3>Ranks</h3>
        <p>
          {ranks.join(', ')}. Perfect is every word on the board. Reach Expert on the day to keep
          your streak.
        </p>
        <h3>Keys</h3>
        <ul>
          <li>Type a word’s letters to pick its tiles.</li>
          <li>Enter submits, Backspace removes, Escape clears, and Space shuffles.</li>
          <li>Drag a picked tile to move it, or reach it with Tab and use the arrows.</li>
        </ul>
      </div>
    </Dialog>
  );
}
