import type { ComponentChildren, VNode } from 'preact';
import type { Day } from '../../lib/calendar/day.ts';
import type { App } from './context.ts';
import { onSingleClick } from './single-click.ts';

export type StatusContent = [text: ComponentChildren, action?: string, onClick?: () => void];

/** The address bar has the focus on a new tab, and the page never takes it. */
export const focusHint = ({ host, presence }: App): StatusContent | false =>
  host.surface === 'newtab' && !presence.isFocused.value && ['Click here or press Tab to play'];

/** A daily on the board, and the day on which the player came to it. */
type Dated = { day: Day | undefined; setOn: Day; showToday(): void };

/** What both games say of a daily that is not today's. Each is false when it does not apply. */
export function pastDayLines(
  { wallClock }: App,
  { day, setOn, showToday }: Dated,
): {
  newDay: StatusContent | false;
  archive: StatusContent | false;
  /** A line of the game's own, with the way to today's daily if it is not on the board. */
  withWayBack(text: ComponentChildren): StatusContent;
} {
  const today = wallClock.today.value;
  const isPast = day !== undefined && day < today;
  const withWayBack = (text: ComponentChildren): StatusContent =>
    isPast ? [text, 'Play today’s', showToday] : [text];
  return {
    newDay: isPast && setOn < today && withWayBack('A new daily is out.'),
    archive: isPast && withWayBack('From the archive.'),
    withWayBack,
  };
}

export function StatusText({ line: [text, action, onClick] }: { line: StatusContent }): VNode {
  return (
    <>
      <span>{text}</span>{' '}
      {action && onClick && (
        <button type="button" class="link" onClick={onSingleClick(onClick)}>
          {action}
        </button>
      )}
    </>
  );
}
