import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Row } from '../../lib/guessing/evaluate.ts';
import { guessesFor, isBoardSolved, isOver, isSolved, secretsIn } from '../../lib/guessing/game.ts';
import { useApp } from '../app/context.ts';
import { useMessages } from '../ui/use-messages.ts';
import type { Playing } from './parts.ts';

/** The log keeps this many guesses. The board has them all. */
const MOST_LOGGED = 10;

/** Tells a screen reader where a game stands, and what the tiles show for each guess from then on. */
export function Announcer({ play }: Playing): VNode {
  const t = useMessages('guessingStatus');
  const { states, boardName } = useMessages('guessingBoard');
  const game = play.game.value;
  const used = play.used.value;
  const restored = useRef(used).current;
  const { presence } = useApp();
  const [opening, setOpening] = useState('');
  // A moment after the log appears: what is there from the start is not read out.
  useEffect(() => {
    if (!presence.isFocused.peek() || play.isOver.peek()) return;
    const turn = play.variant.peek()
      ? t.guessOfAny({ guess: restored + 1 })
      : t.guessNumber({ guess: restored + 1, most: guessesFor(play.boardCount) });
    setOpening(play.canUndo.peek() ? `${turn} ${t.leftUnfinished}` : turn);
  }, [presence, play, restored, t]);

  const { display } = play.language;

  function resultOn(row: Row | undefined, board: number): string[] {
    if (!row) return [];
    const { guess, evaluations } = row;
    const letters = evaluations.map((state, at) => `${display(guess.charAt(at))} ${states[state]}`);
    const tiles = t.row({ others: letters.slice(0, -1).join(', '), last: letters.at(-1) ?? '' });
    if (play.boardCount === 1) return [tiles];
    return [`${boardName({ number: board + 1 })}: ${isBoardSolved([row]) ? t.solved : tiles}`];
  }

  const first = Math.max(restored, used - MOST_LOGGED);
  const said = Array.from({ length: Math.max(0, used - first) }, (_, index) =>
    play.boards.value.flatMap((rows, board) => resultOn(rows[first + index], board)),
  ).flat();
  if (game && isOver(game) && said.length > 0) {
    const solved = game.revealed ? t.solvedRevealed : t.solved;
    const missed = secretsIn(game.secret).filter((word) => !game.guesses.includes(word));
    const words = missed.map(display).join(', ');
    const lost = play.boardCount === 1 ? t.lost({ word: words }) : t.missed({ words });
    said.push(isSolved(game) ? solved : lost);
  }
  if (play.isUnknownWord.value) said.push(t.unknownWord);
  return (
    <div class="spoken" role="log">
      {opening && <p>{opening}</p>}
      {said.map((sentence, index) => (
        // A sentence keeps its element as older ones leave, or it would be read out again.
        <p key={first + index}>{sentence}</p>
      ))}
    </div>
  );
}
