import type { ComponentChildren, VNode } from 'preact';
import type { Day } from '../../lib/calendar/day.ts';
import { latestDaily } from '../../lib/embed/config.ts';
import { type App, useApp } from '../app/context.ts';
import { bringIntoView, onSingleClick } from '../ui/controls.tsx';
import { formatDay } from '../ui/format.ts';
import './status-messages.css';

export type StatusContent = [text: ComponentChildren, action?: string, onClick?: () => void];

/** The address bar has the focus on a new tab, and the page never takes it. */
export const focusHint = ({ host, presence, messages }: App): StatusContent | false =>
  host.surface === 'newtab' && !presence.isFocused.value && [messages('daily').focusHint];

/** A daily on the board, and the day on which the player came to it. */
type Dated = { day: Day | undefined; setOn: Day; showToday(): void };

/** What every game says of a daily that is not today's. Each is false when it does not apply. */
export function pastDayLines(
  { wallClock, messages, embed }: App,
  { day, setOn, showToday }: Dated,
): {
  newDay: StatusContent | false;
  archive: StatusContent | false;
  /** A site's list has no daily today, and its latest is on the board. */
  dayOff: StatusContent | false;
  /** A line of the game's own, with the way to today's daily if it is not on the board. */
  withWayBack(text: ComponentChildren): StatusContent;
} {
  const t = messages('daily');
  const today = wallClock.today.value;
  const latest = latestDaily(embed, today);
  const next = embed.schedule?.next(today);
  const isPast = day !== undefined && day < latest;
  const isAhead = day !== undefined && day > today;
  const withWayBack = (text: ComponentChildren): StatusContent =>
    isPast || isAhead ? [text, latest < today ? t.playLatest : t.playToday, showToday] : [text];
  return {
    newDay: isAhead ? withWayBack(t.laterDate) : isPast && setOn < today && withWayBack(t.newDaily),
    archive: isPast && withWayBack(t.fromArchive),
    dayOff: day === latest &&
      latest < today && [next ? t.dayOff({ date: formatDay(next, messages.locale) }) : t.listEnded],
    withWayBack,
  };
}

/** A toast, or else the game's own line. */
export function StatusText({ line: [text, action, onClick] }: { line: StatusContent }): VNode {
  const toast = useApp().toast.message.value;
  return (
    <>
      <p role="status">
        <span>{text}</span>{' '}
        {action && onClick && (
          <button type="button" class="link" onClick={onSingleClick(onClick)}>
            {action}
          </button>
        )}
      </p>
      <div role="alert">
        {toast && (
          <p key={toast.serial} class="toast" ref={bringIntoView}>
            {toast.text}
            {toast.spoken && <span class="spoken"> {toast.spoken}</span>}
          </p>
        )}
      </div>
    </>
  );
}

/** Keeps its height with no message in it, so that the board does not move. */
export function StatusLine({ children }: { children: ComponentChildren }): VNode {
  return <div class="status-line">{children}</div>;
}
