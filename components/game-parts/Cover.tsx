import type { ComponentChildren, VNode } from 'preact';
import type { Day } from '../../lib/calendar/day.ts';
import { useApp } from '../app/context.ts';
import { useCountdown, useLaterDaily } from '../app/hooks/use-countdown.ts';
import { useMessages } from '../ui/use-messages.ts';
import './Cover.css';

type Props = { day: Day; onUncover(): void; children: ComponentChildren };

/** A finished daily as colours alone, which are its children. No letter of it is in the page. */
export function Cover({ day, onUncover, children }: Props): VNode {
  const t = useMessages('daily');
  const { today } = useApp().wallClock;
  const countdown = useCountdown();
  const isNextTomorrow = useLaterDaily() === undefined;
  return (
    <button type="button" class="cover" onClick={onUncover}>
      <span class="stage">{children}</span>
      <span class="below-board">
        <span>
          <b>{day < today.value || !isNextTomorrow ? t.finished : t.nextIn({ wait: countdown })}</b>
          {t.uncover}
        </span>
      </span>
    </button>
  );
}
