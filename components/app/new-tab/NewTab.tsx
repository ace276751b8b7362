import { ChevronsDownUp, ChevronsUpDown } from 'lucide';
import type { VNode } from 'preact';
import { newTabMessages } from '../../../lib/messages/en/new-tab.ts';
import { useApp } from '../../shared/context.ts';
import { Icon, IconButton } from '../../shared/Icon.tsx';
import { lazy } from '../../shared/lazy.tsx';
import { NoKeys } from '../../shared/NoKeys.tsx';
import { useMessages } from '../../shared/use-messages.ts';
import { GamePanel } from '../GamePanel.tsx';

import './NewTab.css';

const Today = lazy(async () => (await import('./after-paint.ts')).Today, 'after-paint');
const SiteRow = lazy(async () => (await import('./after-paint.ts')).SiteRow, 'after-paint');

function Clock(): VNode {
  const now = new Date(useApp().wallClock.now.value);
  const time = new Intl.DateTimeFormat([], { timeStyle: 'short' }).formatToParts(now);
  return (
    <time class="clock" dateTime={now.toISOString()}>
      <b>
        {time.map(({ type, value }) =>
          type === 'dayPeriod' || !value.trim() ? <small>{value}</small> : value,
        )}
      </b>
      {now.toLocaleDateString([], { weekday: 'long', month: 'long', day: 'numeric' })}
    </time>
  );
}

export function NewTab(): VNode {
  const t = useMessages(newTabMessages);
  const { settings, host } = useApp();
  const { folded, topSites } = settings;
  return (
    <div class={`new-tab ${folded.current.value ? 'folded' : ''}`}>
      {folded.current.value ? (
        <>
          <h1 class="spoken">{t.heading}</h1>
          <NoKeys />
          <button type="button" class="button unfold" onClick={() => folded.set(false)}>
            <Icon shape={ChevronsUpDown} />
            {t.unfold}
          </button>
        </>
      ) : (
        <GamePanel>
          <IconButton shape={ChevronsDownUp} label={t.fold} onClick={() => folded.set(true)} />
        </GamePanel>
      )}
      <div class="glance">
        <Clock />
        {topSites.current.value && host.topSites && <SiteRow source={host.topSites} />}
      </div>
      <div class="today">
        <Today />
      </div>
    </div>
  );
}
