import { hash } from '../random/hash.ts';
import { resultsOfGames } from './absorb.ts';
import { isObject } from './canonical.ts';
import { damagedKeys } from './kinds.ts';
import { ASIDE } from './read.ts';
import { flags } from './records/device.ts';
import { dailyResults, install, tallies } from './records/history.ts';
import { dailyGames } from './records/wordle.ts';
import type { Records, Store } from './store.ts';

/** Of a record made of independent entries, the ones that are sound. */
function soundEntries(key: string, value: unknown): object | undefined {
  const kind = [dailyGames, tallies].find((one) => one.owns(key));
  if (!kind || !isObject(value)) return;
  const sound = Object.entries(value).filter(([name, entry]) => kind.parse({ [name]: entry }));
  return sound.length > 0 ? Object.fromEntries(sound) : undefined;
}

/** The results, worked out again from the games saved on this device. */
async function recount(store: Store): Promise<Records> {
  const months = Object.entries(await store.get((await store.keys()).filter(dailyGames.owns)));
  return resultsOfGames(
    Object.fromEntries(months.map(([key, month]) => [key, soundEntries(key, month)])),
  );
}

/** Sets each damaged record aside as it was found, and keeps in its place what can be saved. */
export async function repair(store: Store, records: Records): Promise<void> {
  for (const key of damagedKeys(records)) {
    const value = records[key];
    const saved = dailyResults.owns(key) ? (await recount(store))[key] : soundEntries(key, value);
    // Sync or a backup may bring the whole tally back, so new games are counted under a new id.
    if (key === tallies.key(install.read(records)?.id)) await store.remove([install.key()]);
    await store.set({
      [`${ASIDE}1.damaged.${hash(JSON.stringify(value)).toString(36)}.${key}`]: value,
      ...flags.entry(true, 'damageFound'),
      ...(saved ? { [key]: saved } : {}),
    });
    if (!saved) await store.remove([key]);
  }
}
