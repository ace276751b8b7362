import { type Day, startOfDay } from '../../../lib/calendar/day.ts';
import { useApp } from '../context.ts';

/** Where a site's list has no daily tomorrow: the day of its next, or null if there is none. */
export function useLaterDaily(): Day | null | undefined {
  const { wallClock, embed } = useApp();
  const today = wallClock.today.value;
  return embed.schedule?.has(today + 1) === false
    ? (embed.schedule.next(today) ?? null)
    : undefined;
}

/** How long it is until midnight, or that of so many days later, in words. */
export function useCountdown(daysLater = 0): string {
  const { wallClock, messages } = useApp();
  const left = startOfDay(wallClock.today.value + 1 + daysLater) - wallClock.now.value;
  const minutes = Math.max(1, Math.ceil(left / 60_000));
  return messages('daily').wait({ hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
