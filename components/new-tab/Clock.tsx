import type { VNode } from 'preact';
import { useApp } from '../app/context.ts';
import { useLocale } from '../ui/use-messages.ts';
import './Clock.css';

export function Clock(): VNode {
  const now = new Date(useApp().wallClock.now.value);
  const locale = useLocale();
  const format = new Intl.DateTimeFormat(locale, { timeStyle: 'short' });
  return (
    <time class="clock" dateTime={now.toISOString()}>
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
