import { X } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Playing } from '../../../lib/games/quartiles/model/play.ts';
import {
  EXPERT,
  type Game,
  isOver,
  PERFECT,
  rankOf,
} from '../../../lib/games/quartiles/rules/game.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { ResultDetails } from './ResultDetails.tsx';
import './Result.css';

/** Goes up at Expert, at Perfect, and when the board ends. */
const milestoneOf = (game: Game): number => (isOver(game) ? PERFECT + 1 : rankOf(game));

/** The result card over the tiles, and its button. It opens at each milestone, and closes when play goes on. */
export function Result({ quartiles, game }: Playing): VNode {
  const t = useMessages('quartilesResult');
  const milestone = milestoneOf(game);
  const [wasReachedHere] = useState(quartiles.wasPlayedHere.peek());
  const [closedAt, setClosedAt] = useState(wasReachedHere || isOver(game) ? 0 : milestone);
  const [hasBeenClosed, setBeenClosed] = useState(false);
  const isOpen = closedAt < milestone;

  function close(): void {
    setClosedAt(milestone);
    setBeenClosed(true);
  }

  const { picked, pending } = quartiles.tray.value;
  const typed = picked.join() + pending;
  useLayoutEffect(() => {
    if (typed) close();
  }, [typed]);

  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    function onKeyDown(event: KeyboardEvent): void {
      const isInDialog = event.target instanceof Element && event.target.closest('dialog');
      if (event.key !== 'Escape' || isInDialog) return;
      event.preventDefault();
      close();
    }
    button.current
      ?.closest<HTMLElement>('.frame')
      ?.addEventListener('keydown', onKeyDown, listening);
    return () => listening.abort();
  });

  const closeLabel = isOver(game) ? t.showBoard : t.backToBoard;
  return (
    <>
      <button
        ref={button}
        type="button"
        class={isOver(game) && !isOpen ? 'button primary' : 'button'}
        aria-expanded={isOpen}
        onClick={isOpen ? close : () => setClosedAt(0)}
      >
        {isOpen ? closeLabel : t.showResult}
      </button>
      {isOpen && (
        <div class="over-tiles">
          <ResultDetails
            quartiles={quartiles}
            game={game}
            isNews={quartiles.wasPlayedHere.value}
            isNewlyWon={wasReachedHere && !hasBeenClosed && rankOf(game) >= EXPERT && !game.gaveUp}
            onPlayOn={close}
          >
            <IconButton shape={X} label={t.close} onClick={close} />
          </ResultDetails>
        </div>
      )}
    </>
  );
}
