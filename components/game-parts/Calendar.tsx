import { ChevronLeft, ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Day, dateOfDay, startOfDay } from '../../lib/calendar/day.ts';
import { addMonths, weeksAround } from '../../lib/calendar/month.ts';
import type { DayStatus } from '../../lib/daily/status.ts';
import { firstWeekday } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { useLocale, useMessages } from '../ui/use-messages.ts';
import './Calendar.css';

/** How a day looks, and the same in words. */
export type DayMark = {
  look: Exclude<DayStatus, 'unplayed'> | 'bridged';
  name: string;
  score?: string;
};

type Props = {
  /** The day that the arrow keys move. Its month is the one shown. */
  cursor: Day;
  /** The days before this one are closed, as are those after today. */
  first: Day;
  today: Day;
  /** The arrow keys pass through such a day, but it opens only if it was played. */
  isDayOff(day: Day): boolean;
  markOf(day: Day): DayMark | undefined;
  onMove(day: Day): void;
  onPick(day: Day): void;
};

export function Calendar({ cursor, first, today, isDayOff, markOf, onMove, onPick }: Props): VNode {
  const t = useMessages('archive');
  const locale = useLocale();
  const format = (day: Day, options: Intl.DateTimeFormatOptions): string =>
    new Date(startOfDay(day)).toLocaleDateString(locale, options);
  const weeks = weeksAround(cursor, firstWeekday());
  const { month, date } = dateOfDay(cursor);
  const clamp = (day: Day): Day => Math.min(Math.max(day, first), today);
  const cursorButton = useRef<HTMLButtonElement>(null);
  const isFollowingKeys = useRef(false);

  useLayoutEffect(() => {
    if (isFollowingKeys.current) cursorButton.current?.focus();
    isFollowingKeys.current = false;
  });

  function onKeyDown(event: KeyboardEvent): void {
    const months = event.shiftKey ? 12 : 1;
    const target = {
      ArrowLeft: cursor - 1,
      ArrowRight: cursor + 1,
      ArrowUp: cursor - 7,
      ArrowDown: cursor + 7,
      PageUp: addMonths(cursor, -months),
      PageDown: addMonths(cursor, months),
    }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    isFollowingKeys.current = true;
    onMove(clamp(target));
  }

  function turn(months: number, label: string): VNode {
    const firstDay = addMonths(cursor - date + 1, months);
    return (
      <button
        type="button"
        class="icon-button"
        aria-label={label}
        disabled={addMonths(firstDay, 1) <= first || firstDay > today}
        onClick={() => onMove(clamp(addMonths(cursor, months)))}
      >
        <Icon shape={months < 0 ? ChevronLeft : ChevronRight} />
      </button>
    );
  }

  function dayButton(day: Day): VNode {
    const mark = day <= today ? markOf(day) : undefined;
    const isClosed = !mark && isDayOff(day);
    return (
      <button
        type="button"
        ref={day === cursor ? cursorButton : null}
        class={`day ${mark?.look ?? ''}`}
        tabIndex={day === cursor ? 0 : -1}
        autofocus={day === cursor}
        disabled={day !== clamp(day)}
        aria-disabled={isClosed || undefined}
        aria-current={day === today ? 'date' : undefined}
        aria-label={nameOf(day, mark)}
        data-score={mark?.score}
        onKeyDown={onKeyDown}
        onClick={() => isClosed || onPick(day)}
      >
        {dateOfDay(day).date}
      </button>
    );
  }

  function nameOf(day: Day, mark: DayMark | undefined): string {
    const date = format(day, { dateStyle: 'long' });
    return mark?.name ? t.day({ date, result: mark.name }) : date;
  }

  return (
    <div class="calendar">
      <div class="calendar-head">
        {turn(-1, t.previousMonth)}
        <b aria-live="polite">{format(cursor, { month: 'long', year: 'numeric' })}</b>
        {turn(1, t.nextMonth)}
      </div>
      <table>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th scope="col">{format(day, { weekday: 'short' })}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr>
              {week.map((day) => (
                <td>{dateOfDay(day).month === month && dayButton(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
