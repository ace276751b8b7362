import { startOfDay } from '../../lib/calendar/day.ts';
import { dailyMessages } from '../../lib/messages/en/daily.ts';
import { useApp } from './context.ts';

/** How long it is until the next daily, in words. */
export function useCountdown(): string {
  const { wallClock, messages } = useApp();
  const left = startOfDay(wallClock.today.value + 1) - wallClock.now.value;
  const minutes = Math.max(1, Math.ceil(left / 60_000));
  return messages(dailyMessages).wait(Math.floor(minutes / 60), minutes % 60);
}
