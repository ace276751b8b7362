import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { dayAt, startOfDay } from '../lib/calendar/day.ts';
import { readBadge } from '../lib/daily/badge.ts';
import { loadRegistry } from '../lib/games/definition.ts';
import { GAMES } from '../lib/games/index.ts';
import { CLASSIC } from '../lib/guessing/palette.ts';
import { systemClock as clock } from '../lib/platform/clock.ts';
import { createExtensionStore } from '../lib/platform/extension-store.ts';
import { createQueue } from '../lib/storage/queue.ts';
import { isSyncable } from '../lib/storage/registry.ts';
import { concernsSync, createSyncService } from '../lib/sync/service.ts';

export default defineBackground(() => {
  const { action, alarms, runtime, storage } = browser;
  const store = createExtensionStore();
  // Not awaited here: the browser wakes this script only for listeners that it adds at once.
  const registry = loadRegistry(GAMES);
  const inOrder = createQueue();

  const sync = createSyncService({
    store,
    registry,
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
      await action.setBadgeText({ text: await readBadge(store, await registry, today) });
    });

  function catchUp(): void {
    sync();
    showBadge();
  }

  store.watch(async (keys) => {
    const loaded = await registry;
    if (keys.some((key) => concernsSync(loaded, key))) sync();
    if (keys.some((key) => isSyncable(loaded, key))) showBadge();
  });
  storage.sync.onChanged.addListener(sync);
  for (const event of [alarms.onAlarm, runtime.onStartup, runtime.onInstalled]) {
    event.addListener(catchUp);
  }

  action.setBadgeBackgroundColor({ color: CLASSIC.correct });
  action.setBadgeTextColor({ color: '#ffffff' });
  catchUp();
});
