import type { VNode } from 'preact';
import { knownLetters } from '../../../lib/guessing/evaluate.ts';
import { isBoardSolved } from '../../../lib/guessing/game.ts';
import { type KeyMark, LetterStrip } from '../../guessing/LetterStrip.tsx';
import type { Playing } from '../../guessing/parts.ts';
import { useMessages } from '../../ui/use-messages.ts';
import './Keys.css';

/** Each key has a mark for each board, in the boards' order. A solved board's mark is blank. */
export function Keys({ play, flipped }: Playing & { flipped: number }): VNode {
  const t = useMessages('guessingBoard');
  const boards = play.boards.value.map((all) => {
    const rows = all.slice(0, flipped);
    return isBoardSolved(rows) ? undefined : knownLetters(rows);
  });

  function markOf(letter: string): KeyMark {
    const states = boards.map((known) => known?.get(letter));
    const spoken = states.flatMap((state, index) =>
      state ? `${t.boardName({ number: index + 1 })} ${t.states[state]}` : [],
    );
    const isSpent = spoken.length > 0 && states.every((state) => !state || state === 'absent');
    return {
      spoken: spoken.join(', ') || undefined,
      beside: (
        <span class={isSpent ? 'key-marks spent' : 'key-marks'}>
          {states.map((state) => (
            <i class="marked" data-state={state} />
          ))}
        </span>
      ),
    };
  }

  return <LetterStrip play={play} markOf={markOf} />;
}
