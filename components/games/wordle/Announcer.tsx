import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { isOver, isSolved, MAX_GUESSES } from '../../../lib/games/wordle/rules/game.ts';
import { wordleBoardMessages } from '../../../lib/messages/en/wordle/board.ts';
import { wordleStatusMessages } from '../../../lib/messages/en/wordle/status.ts';
import { useApp } from '../../shared/context.ts';
import { useMessages } from '../../shared/use-messages.ts';

/** Tells a screen reader where a game stands, and what the tiles show for each guess from then on. */
export function Announcer({ wordle }: { wordle: Wordle }): VNode {
  const t = useMessages(wordleStatusMessages);
  const game = wordle.game.value;
  const rows = wordle.rows.value;
  const restored = useRef(rows.length).current;
  const { presence } = useApp();
  const [opening, setOpening] = useState('');
  // A moment after the log appears: what is there from the start is not read out.
  useEffect(() => {
    if (!presence.isFocused.peek() || wordle.isOver.peek()) return;
    const turn = t.guessNumber(restored + 1, MAX_GUESSES);
    setOpening(wordle.canUndo.peek() ? `${turn} ${t.leftUnfinished}` : turn);
  }, [presence, wordle, restored, t]);

  const { display } = wordle.language;
  const { states } = useMessages(wordleBoardMessages);
  const said = rows
    .slice(restored)
    .map(({ guess, evaluations }) =>
      t.row(evaluations.map((state, at) => `${display(guess.charAt(at))} ${states[state]}`)),
    );
  if (game && isOver(game) && said.length > 0) {
    const solved = game.revealed ? t.solvedRevealed : t.solved;
    said.push(isSolved(game) ? solved : t.lost(display(game.secret)));
  }
  if (wordle.isUnknownWord.value) said.push(t.unknownWord);
  return (
    <div class="spoken" role="log">
      {opening && <p>{opening}</p>}
      {said.map((sentence) => (
        <p>{sentence}</p>
      ))}
    </div>
  );
}
