import type { VNode } from 'preact';
import { useApp } from '../app/context.ts';
import { useLocale } from '../ui/use-messages.ts';
import './Clock.css';

export function Clock(): VNode | null {
  const { wallClock, settings } = useApp();
  const now = new Date(wallClock.now.value);
  const [look, hours] = [settings.clock.current.value, settings.clockHours.current.value];
  const locale = useLocale();
  const format = new Intl.DateTimeFormat(locale, {
    timeStyle: 'short',
    hourCycle: hours === 'auto' ? undefined : hours,
  });
  if (look === 'none') return null;
  return (
    <time class={`clock ${look === 'plain' ? 'plain' : ''}`} dateTime={now.toISOString()}>
      <span class="spoken">{format.format(now)}</span>
      <span class="digits" aria-hidden="true" translate={false}>
        {format.formatToParts(now).map(({ type, value }) => {
          if (type === 'hour' || type === 'minute')
            return [...value].map((digit) => <b>{digit}</b>);
          return value.trim() && <span class={type}>{value}</span>;
        })}
      </span>
      {now.toLocaleDateString(locale, { weekday: 'long', month: 'long', day: 'numeric' })}
    </time>
  );
}
