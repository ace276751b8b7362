import type { TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Playing } from '../../../lib/games/quartiles/model/play.ts';
import { isOver } from '../../../lib/games/quartiles/rules/game.ts';
import { MAX_TILES, wordOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { moved } from '../../../lib/games/quartiles/rules/tray.ts';
import { useMessages } from '../../ui/use-messages.ts';
import { Ending } from './Ending.tsx';
import './Tray.css';

/** A press that moves less than this, in pixels, is a tap. */
const SLOP = 16;
/** A browser's click follows the release of a press within this time, if it comes at all. */
const CLICK_LAG_MS = 400;

/** `stride` is the distance from one slot to the next. */
type Press = { from: number; x: number; stride: number; hasMoved: boolean };

/** The word being made. A click puts a tile back; dragging or the arrow keys move it. */
export function Tray({ quartiles, game }: Playing): VNode {
  const t = useMessages('quartilesBoard');
  const { picked, pending } = quartiles.tray.value;
  const press = useRef<Press | undefined>(undefined);
  const [drag, setDrag] = useState<{ from: number; to: number; offset: number }>();
  const tray = useRef<HTMLFieldSetElement>(null);
  const focusAt = useRef<number | undefined>(undefined);
  const releasedAt = useRef(-Infinity);
  const wasMovedByKey = useRef(false);

  useLayoutEffect(() => {
    if (focusAt.current !== undefined)
      tray.current?.querySelectorAll('button')[focusAt.current]?.focus();
    focusAt.current = undefined;
  });

  if (isOver(game))
    return (
      <p class="tray ending" part="result" role="status">
        <Ending game={game} />
      </p>
    );

  const focusBoard = (): void =>
    tray.current?.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  const clamp = (index: number): number => Math.min(Math.max(index, 0), picked.length - 1);

  function onPointerDown(
    { currentTarget: tile, pointerId, clientX, button }: TargetedPointerEvent<HTMLElement>,
    from: number,
  ): void {
    if (button !== 0) return;
    tile.setPointerCapture(pointerId);
    const stride = (tray.current?.getBoundingClientRect().width ?? 0) / MAX_TILES;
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

  /** A tap is taken here, since a browser makes no click of one that slips. */
  function onPointerUp(event: PointerEvent, place: number): void {
    if (!press.current) return;
    const dropped = dragAt(event, true);
    press.current = undefined;
    releasedAt.current = event.timeStamp;
    // Enter must submit next, and not remove a tile.
    focusBoard();
    if (!dropped) quartiles.toggle(place);
    else if (dropped.to !== dropped.from) quartiles.reorder(dropped.from, dropped.to);
    setDrag(undefined);
  }

  /** For the keyboard and for screen readers, which click without a press. */
  function onClick({ detail, timeStamp }: MouseEvent, index: number, place: number): void {
    if (detail > 0 && timeStamp - releasedAt.current < CLICK_LAG_MS) return;
    if (detail === 0) focusAt.current = Math.max(0, index - 1);
    quartiles.toggle(place);
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const submits = event.key === 'Enter' && wasMovedByKey.current;
    wasMovedByKey.current = !!step;
    if (step || submits) event.preventDefault();
    if (submits) {
      focusBoard();
      quartiles.submit();
    }
    if (!step) return;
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
          data-own-pointer
          onPointerDown={(event) => onPointerDown(event, index)}
          onPointerMove={(event) => setDrag(dragAt(event, false))}
          onPointerUp={(event) => onPointerUp(event, place)}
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
