import { quartilesGames } from '../games/quartiles/records/games.ts';
import { dailyGames } from '../games/wordle/records/games.ts';
import { hash } from '../random/hash.ts';
import { isObject } from './canonical.ts';
import { flags } from './kinds/device.ts';
import { damagedKeys } from './kinds.ts';
import { ownTallyKeys, resultsOfGames } from './merge-incoming.ts';
import { ASIDE, isShelf } from './read.ts';
import { install, tallies } from './records/history.ts';
import type { Records, Store } from './store.ts';

/** Of a record made of independent entries, the ones that are sound. */
function soundEntries(key: string, value: unknown): object | undefined {
  const kind = [dailyGames, quartilesGames, tallies].find((one) => one.owns(key));
  if (!kind || !isObject(value)) return;
  const sound = Object.entries(value).filter(([name, entry]) => kind.parse({ [name]: entry }));
  return sound.length > 0 ? Object.fromEntries(sound) : undefined;
}

/** The results, worked out again from the games saved on this device. */
async function recount(store: Store): Promise<Records> {
  const months = Object.entries(await store.get((await store.keys()).filter(isShelf)));
  return resultsOfGames(
    Object.fromEntries(months.map(([key, month]) => [key, soundEntries(key, month)])),
  );
}

/** Sets each damaged record aside as it was found, and keeps in its place what can be saved. */
export async function repair(store: Store, records: Records): Promise<void> {
  for (const key of damagedKeys(records)) {
    const value = records[key];
    const saved = soundEntries(key, value) ?? (await recount(store))[key];
    // Sync or a backup may bring the whole tally back, so new games are counted under a new id.
    if (ownTallyKeys(records).includes(key)) await store.remove([install.key()]);
    await store.set({
      [`${ASIDE}1.damaged.${hash(JSON.stringify(value)).toString(36)}.${key}`]: value,
      ...flags.entry(true, 'damageFound'),
      ...(saved ? { [key]: saved } : {}),
    });
    if (!saved) await store.remove([key]);
  }
}
