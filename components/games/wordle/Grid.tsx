import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { isSolved, MAX_GUESSES } from '../../../lib/games/wordle/rules/game.ts';
import { TileRow } from './TileRow.tsx';
import './Grid.css';

/** Mounted afresh for each game. What is there when it mounts was restored, and does not move. */
export function Grid({ wordle, isEnded }: { wordle: Wordle; isEnded: boolean }): VNode {
  const rows = wordle.rows.value;
  const letters = wordle.letters.value;
  const refusals = wordle.refusals.value;
  const length = wordle.length.value;
  const game = wordle.game.value;

  const still = useRef({ rows: rows.length, letters: letters.length, row: -1, refusals }).current;
  still.letters = Math.min(still.letters, letters.length);
  if (still.row !== rows.length) Object.assign(still, { row: rows.length, refusals });

  function row(index: number): VNode {
    const done = rows[index];
    if (done) {
      const hasWon = game && isSolved(game) && index === rows.length - 1;
      const motion = hasWon ? 'flips bounces' : 'flips';
      const { guess, evaluations } = done;
      return (
        <TileRow
          length={length}
          word={guess}
          evaluations={evaluations}
          class={index < still.rows ? '' : motion}
        />
      );
    }
    if (index > rows.length || wordle.isOver.value) return <TileRow length={length} word="" />;
    // Two names for one animation, so that a second refusal starts it again.
    const shake = refusals === still.refusals ? '' : `shakes-${refusals % 2}`;
    const mark = wordle.isUnknownWord.value ? 'unknown' : '';
    return <TileRow length={length} word={letters} current class={`${shake} ${mark}`} />;
  }

  // The rows that were not needed make room for the result.
  const shown = isEnded ? rows.length : MAX_GUESSES;
  const style = {
    '--still-letters': still.letters,
    '--length': length,
    '--rows': Math.max(shown, 4),
  };
  return (
    <div class="grid" part="board" style={style}>
      {Array.from({ length: shown }, (_, index) => row(index))}
    </div>
  );
}
