import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { dayAt, startOfDay } from '../lib/calendar/day.ts';
import { concernsBadge, readBadge } from '../lib/daily/badge.ts';
import { CLASSIC } from '../lib/guessing/palette.ts';
import { systemClock as clock } from '../lib/platform/clock.ts';
import { createExtensionStore } from '../lib/platform/extension-store.ts';
import { createQueue } from '../lib/storage/queue.ts';
import { concernsSync, createSyncService } from '../lib/sync/service.ts';

export default defineBackground(() => {
  const { action, alarms, runtime, storage } = browser;
  const store = createExtensionStore();
  const inOrder = createQueue();

  const sync = createSyncService({
    store,
    clock,
    random: Math.random,
    area: {
      getAll: () => storage.sync.get(null),
      set: (entries) => storage.sync.set(entries),
      remove: (keys) => storage.sync.remove(keys),
    },
    wakeAt: (when) => (when ? alarms.create('sync', { when }) : alarms.clear('sync')),
  });

  const showBadge = (): Promise<void> =>
    inOrder(async () => {
      const today = dayAt(clock.now());
      // Hourly as well, since nothing reports a change of time zone.
      await alarms.create('day', {
        when: Math.min(startOfDay(today + 1), clock.now() + 3_600_000),
      });
      await action.setBadgeText({ text: await readBadge(store, today) });
    });

  function catchUp(): void {
    sync();
    showBadge();
  }

  store.watch((keys) => {
    if (keys.some(concernsSync)) sync();
    if (keys.some(concernsBadge)) showBadge();
  });
  storage.sync.onChanged.addListener(sync);
  for (const event of [alarms.onAlarm, runtime.onStartup, runtime.onInstalled]) {
    event.addListener(catchUp);
  }

  action.setBadgeBackgroundColor({ color: CLASSIC.correct });
  action.setBadgeTextColor({ color: '#ffffff' });
  catchUp();
});
