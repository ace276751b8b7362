import type { Day } from '../calendar/day.ts';
import { allDoneOn } from '../storage/kinds/device.ts';
import { SETTINGS } from '../storage/kinds/settings.ts';
import { readRecords } from '../storage/read.ts';
import { dailyKeysOn, type Registry } from '../storage/registry.ts';
import type { Records, Store } from '../storage/store.ts';
import { isDone } from './status.ts';

async function readDay(
  store: Store,
  registry: Registry,
  today: Day,
): Promise<[Records, open: number]> {
  const records = await readRecords(store, registry, dailyKeysOn(registry, today));
  return [records, registry.games.filter((game) => !isDone(game.statusOn(records, today))).length];
}

/** The number of dailies still open today, or '' for no badge. */
export async function readBadge(store: Store, registry: Registry, today: Day): Promise<string> {
  const [records, open] = await readDay(store, registry, today);
  return SETTINGS.showBadge.valueIn(records) ? String(open || '') : '';
}

/** Notes for the new tab whether today's dailies are all done. */
export async function noteAllDone(store: Store, registry: Registry, today: Day): Promise<void> {
  const [records, open] = await readDay(store, registry, today);
  const isNoted = allDoneOn.read(records) === today;
  if (open === 0 && !isNoted) await store.set(allDoneOn.entry(today));
  if (open > 0 && isNoted) await store.remove([allDoneOn.key()]);
}
