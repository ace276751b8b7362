import type { ComponentChildren, VNode } from 'preact';
import { type Day, startOfDay } from '../../lib/calendar/day.ts';
import { dailyMessages } from '../../lib/messages/en/daily.ts';
import { useApp } from './context.ts';
import { useMessages } from './use-messages.ts';
import './Cover.css';

type Props = { day: Day; onUncover(): void; children: ComponentChildren };

/** A finished daily as colours alone, which are its children. No letter of it is in the page. */
export function Cover({ day, onUncover, children }: Props): VNode {
  const t = useMessages(dailyMessages);
  const { now, today } = useApp().wallClock;
  const minutes = Math.max(1, Math.ceil((startOfDay(today.value + 1) - now.value) / 60_000));
  return (
    <button type="button" class="cover" onClick={onUncover}>
      <span class="stage">{children}</span>
      <span class="dock">
        <span>
          <b>{day < today.value ? t.finished : t.nextIn(Math.floor(minutes / 60), minutes % 60)}</b>
          {t.uncover}
        </span>
      </span>
    </button>
  );
}
