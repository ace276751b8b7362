import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { dayAt } from '../lib/calendar/day.ts';
import { isBadgeUrgent, noteAllDone, readBadge } from '../lib/daily/badge.ts';
import { loadRegistry } from '../lib/games/definition.ts';
import { GAMES } from '../lib/games/index.ts';
import { systemClock as clock } from '../lib/platform/clock.ts';
import { setDayAlarm } from '../lib/platform/day-alarm.ts';
import { createExtensionStore } from '../lib/platform/extension-store.ts';
import { relayedInput } from '../lib/platform/input-relay.ts';
import { deriveAll } from '../lib/storage/commit.ts';
import { isSynced } from '../lib/storage/player-records.ts';
import { createQueue } from '../lib/storage/queue.ts';
import { concernsSync, createSyncService } from '../lib/storage/sync/service.ts';
import { CLASSIC } from '../lib/tiles.ts';

/** White has 4.5 to 1 on it. */
const URGENT_COLOUR = '#c2410c';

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

  const showDay = (): Promise<void> =>
    inOrder(async () => {
      const now = clock.now();
      await setDayAlarm(now);
      await action.setBadgeText({
        text: await readBadge(store, await registry, GAMES, dayAt(now)),
      });
      const isUrgent = await isBadgeUrgent(store, await registry, GAMES, now);
      await action.setBadgeBackgroundColor({ color: isUrgent ? URGENT_COLOUR : CLASSIC.correct });
      await noteAllDone(store, await registry, GAMES, dayAt(now));
    });

  function catchUp(): void {
    sync();
    showDay();
  }

  store.watch(async (keys) => {
    const loaded = await registry;
    if (keys.some((key) => concernsSync(loaded, key))) sync();
    if (keys.some((key) => isSynced(loaded, key))) showDay();
  });
  storage.sync.onChanged.addListener(sync);
  for (const event of [alarms.onAlarm, runtime.onStartup, runtime.onInstalled]) {
    event.addListener(catchUp);
  }
  runtime.onMessage.addListener((message) => {
    const input = relayedInput(message);
    return input ? store.set(input) : catchUp();
  });

  // An earlier release may have stored what follows from its records in fewer places.
  runtime.onInstalled.addListener(async ({ reason }) => {
    if (reason === 'update') await deriveAll(store, await registry);
  });

  // The full edition shows its welcome on the next new tab.
  runtime.onInstalled.addListener(({ reason }) => {
    if (reason === 'install' && import.meta.env.VITE_EDITION === 'popup')
      browser.tabs.create({ url: '/play.html' });
  });

  action.setBadgeTextColor({ color: '#ffffff' });
  catchUp();
});
