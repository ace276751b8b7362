import type { VNode } from 'preact';
import { startOfWeek } from '../../lib/calendar/month.ts';
import { WEEK } from '../../lib/daily/week.ts';
import { gameInLanguage } from '../../lib/daily/wording.ts';
import { useApp } from '../app/context.ts';
import type { Daily } from '../app/hooks/use-dailies.ts';
import { useMessages } from '../ui/use-messages.ts';

const MONDAY = 1;

/** On a Monday, how the seven days before it went. */
export function LastWeek({ dailies }: { dailies: readonly Daily[] }): VNode | null {
  const t = useMessages('today');
  const { wallClock, messages } = useApp();
  const today = wallClock.today.value;
  if (startOfWeek(today, MONDAY) !== today) return null;
  const days = Array.from({ length: WEEK }, (_, at) => today - WEEK + at);
  const parts = dailies.flatMap(({ name, language, needsLanguage, statusOn, remarkOn }) => {
    const won = days.filter((day) => ['won', 'late'].includes(statusOn(day))).length;
    const game = needsLanguage ? gameInLanguage(messages, name, language) : name;
    const remark = remarkOn?.(days);
    return won > 0 ? `${t.wonLastWeek({ game, won })}${remark ? `, ${remark}` : ''}` : [];
  });
  return parts.length > 0 ? (
    <p class="last-week">
      <b>{t.lastWeek}</b>
      {parts.map((part) => (
        <span> {part}</span>
      ))}
    </p>
  ) : null;
}
