import type { TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Game, isOver, rankOf } from '../../../lib/games/quartiles/rules/game.ts';
import { MAX_TILES, wordOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { moved } from '../../../lib/games/quartiles/rules/tray.ts';
import { quartilesBoardMessages } from '../../../lib/messages/en/quartiles/board.ts';
import { useMessages } from '../../shared/use-messages.ts';
import type { Playing } from './playing.ts';
import './Tray.css';

/** A press that moves less than this, in pixels, is a click. */
const SLOP = 6;

/** `stride` is the distance from one slot to the next. */
type Press = { from: number; x: number; stride: number; hasMoved: boolean };

function Ending({ game }: { game: Game }): VNode {
  const t = useMessages(quartilesBoardMessages);

  return (
    <p class="tray ending" part="result" role="status">
      <b>{game.gaveUp ? t.endedAt(rankOf(game)) : t.perfect}</b>
      {t.summary(game.found.length, game.words.length, game.hints.length)}
    </p>
  );
}

/** The word being made. A click puts a tile back; dragging or the arrow keys move it. */
export function Tray({ quartiles, game }: Playing): VNode {
  const t = useMessages(quartilesBoardMessages);
  const { picked, pending } = quartiles.tray.value;
  const press = useRef<Press | undefined>(undefined);
  const [drag, setDrag] = useState<{ from: number; to: number; offset: number }>();
  const tray = useRef<HTMLFieldSetElement>(null);
  const focusAt = useRef<number | undefined>(undefined);

  useLayoutEffect(() => {
    if (focusAt.current !== undefined)
      tray.current?.querySelectorAll('button')[focusAt.current]?.focus();
    focusAt.current = undefined;
  });

  if (isOver(game)) return <Ending game={game} />;

  const clamp = (index: number): number => Math.min(Math.max(index, 0), picked.length - 1);

  function onPointerDown(
    { currentTarget: tile, pointerId, clientX, button }: TargetedPointerEvent<HTMLElement>,
    from: number,
  ): void {
    if (button !== 0) return;
    tile.setPointerCapture(pointerId);
    const stride = (tray.current?.offsetWidth ?? 0) / MAX_TILES;
    press.current = { from, x: clientX, stride, hasMoved: false };
  }

  function dragAt({ clientX, buttons }: PointerEvent, isRelease: boolean): typeof drag {
    const held = press.current;
    if (!held || (!buttons && !isRelease)) return;
    held.hasMoved ||= Math.abs(clientX - held.x) > SLOP;
    if (!held.hasMoved) return;
    const slots = clamp(held.from + (clientX - held.x) / held.stride);
    return { from: held.from, to: Math.round(slots), offset: slots - held.from };
  }

  function onPointerUp(event: PointerEvent): void {
    const dropped = dragAt(event, true);
    if (dropped && dropped.to !== dropped.from) quartiles.reorder(dropped.from, dropped.to);
    // Enter must submit next, and not remove the tile that was dragged.
    if (dropped) tray.current?.closest<HTMLElement>('[tabindex]')?.focus();
    setDrag(undefined);
  }

  function onClick({ detail }: MouseEvent, index: number, place: number): void {
    // The click that ends a drag removes nothing.
    if (detail > 0 && press.current?.hasMoved) return;
    if (detail === 0) focusAt.current = Math.max(0, index - 1);
    quartiles.toggle(place);
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    focusAt.current = clamp(index + step);
    quartiles.reorder(index, clamp(index + step));
  }

  /** How many slots a tile is drawn from its own while one is being dragged. */
  function shiftOf(index: number, place: number): number {
    if (!drag) return 0;
    return index === drag.from
      ? drag.offset
      : moved(picked, drag.from, drag.to).indexOf(place) - index;
  }

  return (
    <fieldset
      ref={tray}
      class={`tray ${drag ? 'dragging' : ''}`}
      part="tray"
      aria-label={t.tray}
      translate={false}
    >
      {picked.map((place, index) => (
        <button
          key={place}
          type="button"
          class={`tile ${index === drag?.from ? 'held' : ''}`}
          style={{ '--shift': shiftOf(index, place) }}
          aria-description={t.trayKeys}
          onPointerDown={(event) => onPointerDown(event, index)}
          onPointerMove={(event) => setDrag(dragAt(event, false))}
          onPointerUp={onPointerUp}
          onPointerCancel={() => setDrag(undefined)}
          onClick={(event) => onClick(event, index, place)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {game.tiles[place]}
        </button>
      ))}
      {pending && <span class="tile pending">{pending}</span>}
      <span class="spoken" aria-live="polite">
        {wordOf(picked, game.tiles) + pending}
      </span>
    </fieldset>
  );
}
