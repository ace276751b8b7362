import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { isOver, isSolved, MAX_GUESSES } from '../../../lib/games/wordle/rules/game.ts';
import { useApp } from '../../shared/context.ts';

/** Tells a screen reader where a game stands, and what the tiles show for each guess from then on. */
export function Announcer({ wordle }: { wordle: Wordle }): VNode {
  const game = wordle.game.value;
  const rows = wordle.rows.value;
  const restored = useRef(rows.length).current;
  const { presence } = useApp();
  const [opening, setOpening] = useState('');
  // A moment after the log appears: what is there from the start is not read out.
  useEffect(() => {
    if (!presence.isFocused.peek() || wordle.isOver.peek()) return;
    const left = wordle.canUndo.peek() ? ' You left a game unfinished.' : '';
    setOpening(`Guess ${restored + 1} of ${MAX_GUESSES}.${left}`);
  }, [presence, wordle, restored]);

  const said = rows.slice(restored).map(({ guess, evaluations }) => {
    const letters = evaluations.map((state, at) => `${guess.charAt(at).toUpperCase()} ${state}`);
    return `${letters.join(', ')}.`;
  });
  if (game && isOver(game) && said.length > 0) {
    const solved = game.revealed ? 'Game over: revealed.' : 'Solved.';
    said.push(isSolved(game) ? solved : `No guesses left. It was ${game.secret.toUpperCase()}.`);
  }
  if (wordle.isUnknownWord.value) said.push('Not a known word.');
  return (
    <div class="spoken" role="log">
      {opening && <p>{opening}</p>}
      {said.map((sentence) => (
        <p>{sentence}</p>
      ))}
    </div>
  );
}
