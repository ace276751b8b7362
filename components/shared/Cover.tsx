import type { ComponentChildren, VNode } from 'preact';
import { type Day, startOfDay } from '../../lib/calendar/day.ts';
import { useApp } from './context.ts';
import { formatWait } from './format.ts';
import './Cover.css';

type Props = { day: Day; onUncover(): void; children: ComponentChildren };

/** A finished daily as colours alone, which are its children. No letter of it is in the page. */
export function Cover({ day, onUncover, children }: Props): VNode {
  const { now, today } = useApp().wallClock;
  const wait = formatWait(startOfDay(today.value + 1) - now.value);
  return (
    <button type="button" class="cover" onClick={onUncover}>
      <span class="stage">{children}</span>
      <span class="dock">
        <span>
          <b>{day < today.value ? 'Finished' : `Next daily in ${wait}`}</b>
          Click to show the letters
        </span>
      </span>
    </button>
  );
}
