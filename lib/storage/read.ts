import { kindOf } from './kinds.ts';
import { movesIn } from './moves/apply.ts';
import { places } from './records/device.ts';
import { dailyGameKey, dailyGames, unlimitedTable } from './records/wordle.ts';
import type { Records, Store } from './store.ts';

/** The months of saved games that these records point to. */
function keysNamedIn(records: Records): string[] {
  const targets = movesIn(records).map((move) => ('target' in move ? move.target : undefined));
  return [...targets, places.read(records)].flatMap((target) =>
    target?.mode === 'daily' ? dailyGameKey(target.day) : [],
  );
}

/**
 * Reads every known record but the saved daily games, which grow without end. Of those it reads
 * the wanted keys, and the ones that the other records point to.
 */
export async function readRecords(store: Store, wanted: readonly string[]): Promise<Records> {
  const listed = (await store.keys()).filter((key) => kindOf(key) && !dailyGames.owns(key));
  // A move may turn into the first table between the listing and the read.
  const keys = [...new Set([...listed, unlimitedTable.key(), ...wanted])];
  const records = await store.get(keys);
  const missed = keysNamedIn(records).filter((key) => !keys.includes(key));
  return missed.length > 0 ? readRecords(store, [...wanted, ...missed]) : records;
}
