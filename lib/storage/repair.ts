import { withResult } from '../history/daily-results.ts';
import { hash } from '../random/hash.ts';
import { damagedKeys } from './kinds.ts';
import { flags } from './records/device.ts';
import { dailyGames, dailyResults, tallies, yearOf } from './records/wordle.ts';
import type { Records, Store } from './store.ts';

/** Of a record made of independent entries, the ones that are sound. */
function soundEntries(key: string, value: unknown): object | undefined {
  const kind = [dailyGames, tallies].find((one) => one.owns(key));
  if (!kind || typeof value !== 'object' || value === null) return;
  const sound = Object.entries(value).filter(([name, entry]) => kind.parse({ [name]: entry }));
  return sound.length > 0 ? Object.fromEntries(sound) : undefined;
}

/** A year of results, worked out again from the games saved on this device. */
async function recountedYear(store: Store, key: string): Promise<string | undefined> {
  const months = await store.get((await store.keys()).filter(dailyGames.owns));
  const games = Object.entries(months).flatMap(([month, value]) =>
    Object.entries(dailyGames.parse(soundEntries(month, value)) ?? {}),
  );
  const year = games
    .filter(([day]) => dailyResults.key(yearOf(Number(day))) === key)
    .reduce((results, [day, game]) => withResult(results, Number(day), game), '');
  return year || undefined;
}

/** Sets each damaged record aside as it was found, and keeps in its place what can be saved. */
export async function repair(store: Store, records: Records): Promise<void> {
  for (const key of damagedKeys(records)) {
    const value = records[key];
    const saved = dailyResults.owns(key)
      ? await recountedYear(store, key)
      : soundEntries(key, value);
    await store.set({
      [`damaged.1.${hash(JSON.stringify(value)).toString(36)}.${key}`]: value,
      ...flags.entry(true, 'damageFound'),
      ...(saved && { [key]: saved }),
    });
    if (!saved) await store.remove([key]);
  }
}
