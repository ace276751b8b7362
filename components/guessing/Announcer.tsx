import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Row } from '../../lib/guessing/evaluate.ts';
import {
  guessesFor,
  isBoardSolved,
  isOver,
  isSolved,
  outcomeOf,
  secretsIn,
} from '../../lib/guessing/game.ts';
import type { Play } from '../../lib/guessing/model/play.ts';
import { knownSoFarText, rowSummaryText } from '../../lib/guessing/wording.ts';
import type { Catalog } from '../../lib/messages/catalog.ts';
import type { App } from '../app/context.ts';
import { useApp } from '../app/context.ts';
import { useMessages } from '../ui/use-messages.ts';
import type { Playing } from './parts.ts';

/** The log keeps this many guesses. The board has them all. */
const MOST_LOGGED = 10;

const turnText = (t: Catalog['guessingStatus'], { variant, used, boardCount }: Play): string =>
  variant.peek()
    ? t.guessOfAny({ guess: used.peek() + 1 })
    : t.guessNumber({ guess: used.peek() + 1, most: guessesFor(boardCount) });

/** Reads out what the guesses so far have shown, which guess is next, and what is in the row. */
export function sayWhatIsKnown({ messages, speech }: App, play: Play): void {
  const letters = [...play.language.display(play.letters.peek())].join(' ');
  const parts = [
    knownSoFarText(messages, play.boards.peek()),
    !play.isOver.peek() && turnText(messages('guessingStatus'), play),
    letters && messages('known').typed({ letters }),
  ];
  speech.say(parts.filter(Boolean).join(' '));
}

/** Tells a screen reader where a game stands, and what the tiles show for each guess from then on. */
export function Announcer({ play }: Playing): VNode {
  const t = useMessages('guessingStatus');
  const { states, boardName } = useMessages('guessingBoard');
  const game = play.game.value;
  const used = play.used.value;
  const restored = useRef(used).current;
  const { presence, messages } = useApp();
  const [opening, setOpening] = useState('');
  // A moment after the log appears: what is there from the start is not read out.
  useEffect(() => {
    if (!presence.isFocused.peek() || play.isOver.peek()) return;
    const turn = turnText(t, play);
    setOpening(play.canUndo.peek() ? `${turn} ${t.leftUnfinished}` : turn);
  }, [presence, play, t]);

  const { display } = play.language;

  function resultOn(row: Row | undefined, board: number): string[] {
    if (!row) return [];
    const { guess, evaluations } = row;
    const letters = evaluations.map((state, at) => `${display(guess.charAt(at))} ${states[state]}`);
    if (play.boardCount === 1)
      return [t.row({ others: letters.slice(0, -1).join(', '), last: letters.at(-1) ?? '' })];
    const summary = isBoardSolved([row]) ? t.solved : `${rowSummaryText(messages, row)}.`;
    return [`${boardName({ number: board + 1 })}: ${summary}`];
  }

  const first = Math.max(restored, used - MOST_LOGGED);
  const said = Array.from({ length: Math.max(0, used - first) }, (_, index) =>
    play.boards.value.flatMap((rows, board) => resultOn(rows[first + index], board)).join(' '),
  );
  if (game && isOver(game) && said.length > 0) {
    const solved = game.revealed ? t.solvedRevealed : t.solved;
    const missed = secretsIn(game.secret).filter((word) => !game.guesses.includes(word));
    const words = missed.map(display).join(', ');
    const lost = play.boardCount === 1 ? t.lost({ word: words }) : t.missed({ words });
    // In the guess's own sentence, since a screen reader may read two in either order.
    const isSaid = play.boardCount > 1 && outcomeOf(game) === 'won';
    if (!isSaid) said.push(`${said.pop()} ${isSolved(game) ? solved : lost}`);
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
