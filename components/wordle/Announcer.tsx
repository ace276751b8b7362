import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import { isOver, isSolved } from '../../lib/wordle/game.ts';
import './verdicts.css';

/** Tells a screen reader what the tiles show, for each guess made since the board appeared. */
export function Announcer({ wordle }: { wordle: Wordle }): VNode {
  const game = wordle.game.value;
  const rows = wordle.rows.value;
  const restored = useRef(rows.length).current;
  const said = rows.slice(restored).map(({ guess, evaluations }) => {
    const letters = evaluations.map((state, at) => `${guess.charAt(at).toUpperCase()} ${state}`);
    return `${letters.join(', ')}.`;
  });
  if (game && isOver(game) && said.length > 0) {
    said.push(isSolved(game) ? 'Solved.' : `No guesses left. It was ${game.secret.toUpperCase()}.`);
  }
  if (wordle.isUnknownWord.value) said.push('Not a known word.');
  return (
    <div class="spoken" role="log">
      {said.map((sentence) => (
        <p>{sentence}</p>
      ))}
    </div>
  );
}
