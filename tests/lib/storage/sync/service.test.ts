import { expect, onTestFinished, test, vi } from 'vitest';
import { systemClock } from '../../../../lib/platform/clock.ts';
import { createMemoryStore } from '../../../../lib/storage/memory-store.ts';
import { createSyncService } from '../../../../lib/storage/sync/service.ts';
import { registry } from '../../../support/registry.ts';
import { wait } from '../../../support/world.ts';

test('the alarm stays set until a pass that waited behind another is over', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let alarm = 0;
  const sync = createSyncService({
    store: createMemoryStore(),
    registry: Promise.resolve(registry),
    area: {
      getAll: () => new Promise((done) => setTimeout(done, 1000, {})),
      set: async () => {},
      remove: async () => {},
    },
    clock: systemClock,
    random: Math.random,
    wakeAt(time) {
      alarm = time;
    },
  });
  sync();
  await wait(500);
  sync();
  await wait(1200);
  expect(alarm).toBeGreaterThan(Date.now());
  await wait(1000);
  expect(alarm).toBeUndefined();
});
