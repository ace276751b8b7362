import { Lock } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Playing } from '../../../lib/games/quartiles/model/play.ts';
import { isOver } from '../../../lib/games/quartiles/rules/game.ts';
import { MAX_TILES } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import './Tiles.css';

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -MAX_TILES,
  ArrowDown: MAX_TILES,
};

/** Slides each tile from the cell that it had to the one that it has now. */
function slide(board: HTMLElement, before: number[], after: number[]): void {
  const cells = [...board.querySelectorAll('button')];
  // Offsets, since a bounding box would include a slide that is still under way.
  const boxes = cells.map(({ offsetLeft, offsetTop }) => ({ x: offsetLeft, y: offsetTop }));
  after.forEach((place, index) => {
    const [from, to] = [boxes[before.indexOf(place)], boxes[index]];
    if (!from || !to || from === to) return;
    const translate = [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'];
    cells[index]?.animate(
      { translate },
      { duration: 320, easing: 'cubic-bezier(0.2, 0.8, 0.3, 1)' },
    );
  });
}

/** The twenty tiles. They are one tab stop, and the arrow keys move among them. */
export function Tiles({ quartiles, game }: Playing): VNode {
  const t = useMessages('quartilesBoard');
  const { pinned, loose } = quartiles.arrangement.value;
  const { picked, pending } = quartiles.tray.value;
  const order = [...pinned, ...loose];
  const [tabStop, setTabStop] = useState(order[0]);
  const board = useRef<HTMLFieldSetElement>(null);
  const lastOrder = useRef(order);

  useLayoutEffect(() => {
    const hasMoved = lastOrder.current.join() !== order.join();
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (board.current && hasMoved && !isStill) slide(board.current, lastOrder.current, order);
    lastOrder.current = order;
  });

  // Enter works a tile as it does any button, until there is a word that it is more likely meant for.
  const picksWithSpace = useRef(false);

  function onKeyDown(event: KeyboardEvent, index: number, isPicked: boolean): void {
    if (event.key === ' ') picksWithSpace.current = true;
    const isWordReady =
      isPicked || picked.length === MAX_TILES || (picksWithSpace.current && picked.length > 0);
    if (event.key === 'Enter' && isWordReady) {
      event.preventDefault();
      if (!event.repeat) quartiles.submit();
    }
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    board.current?.querySelectorAll('button')[index + step]?.focus();
  }

  return (
    <fieldset ref={board} class="tiles" part="board" aria-label={t.tiles} translate={false}>
      {order.map((place, index) => {
        const letters = game.tiles[place] ?? '';
        const isPicked = picked.includes(place);
        const isPinned = index < pinned.length;
        const isMatch = pending && !isPicked && letters.startsWith(pending);
        return (
          <button
            key={place}
            type="button"
            class={`tile ${isPinned ? 'pinned' : ''} ${isMatch ? 'match' : ''}`}
            part={`tile ${isPicked ? 'picked' : ''} ${isPinned ? 'locked' : ''}`}
            tabIndex={place === tabStop ? 0 : -1}
            lang="en"
            aria-pressed={isPicked}
            aria-disabled={isOver(game)}
            aria-description={isPinned ? t.locked : undefined}
            onFocus={() => setTabStop(place)}
            onKeyDown={(event) => onKeyDown(event, index, isPicked)}
            onClick={() => quartiles.toggle(place)}
          >
            {letters}
            {isPinned && index % MAX_TILES === MAX_TILES - 1 && <Icon shape={Lock} />}
          </button>
        );
      })}
    </fieldset>
  );
}
