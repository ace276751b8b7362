import type { Day } from '../calendar/day.ts';
import { SETTINGS } from '../storage/kinds/settings.ts';
import { readRecords } from '../storage/read.ts';
import type { Registry } from '../storage/registry.ts';
import { dailyKeysOn } from '../storage/registry.ts';
import type { Store } from '../storage/store.ts';
import { isDone } from './status.ts';

/** The number of dailies still open today, or '' for no badge. */
export async function readBadge(store: Store, registry: Registry, today: Day): Promise<string> {
  const records = await readRecords(store, registry, dailyKeysOn(registry, today));
  if (!SETTINGS.showBadge.valueIn(records)) return '';
  const open = registry.games.filter((game) => !isDone(game.statusOn(records, today)));
  return String(open.length || '');
}
