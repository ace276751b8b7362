import type { VNode } from 'preact';
import type { Day } from '../../lib/calendar/day.ts';
import { startOfDay } from '../../lib/calendar/day.ts';
import { eveningOf } from '../../lib/daily/evening.ts';
import { NOTABLE_STREAK } from '../../lib/daily/streak.ts';
import type { Week } from '../../lib/daily/week.ts';
import { useApp } from '../app/context.ts';
import { useCountdown } from '../app/hooks/use-countdown.ts';
import { useLocale, useMessages } from '../ui/use-messages.ts';

const initialOf = (day: Day, locale: string | undefined): string =>
  new Date(startOfDay(day)).toLocaleDateString(locale, { weekday: 'narrow' });

export function StreakAndWeek({ streak, week }: { streak: number; week: Week }): VNode {
  const t = useMessages('today');
  const locale = useLocale();
  return (
    <>
      <span class="streak">
        <b>{streak.toLocaleString(locale)}</b> <span>{t.dayStreak}</span>
      </span>
      <span class="spoken">
        {t.weekInWords({ won: week.filter(({ status }) => status === 'won').length })}
      </span>
      <span class="week" aria-hidden="true">
        {week.map(({ day, status }) => (
          <i key={day} class={status} data-initial={initialOf(day, locale)} />
        ))}
      </span>
    </>
  );
}

/**
 * In the evening, how long is left for a streak that hangs on an open daily.
 *
 * @param hasAnotherDay Today's is begun, and so can be finished until the end of tomorrow.
 */
export function useTimeLeft(streak: number, hasAnotherDay: boolean): VNode | false {
  const { timeLeft } = useMessages('streakCare');
  const { now, today } = useApp().wallClock;
  const wait = useCountdown(Number(hasAnotherDay));
  const isDue = streak >= NOTABLE_STREAK && now.value >= eveningOf(today.value);
  return (
    isDue && <small class={hasAnotherDay ? undefined : 'time-left'}>{timeLeft({ wait })}</small>
  );
}
