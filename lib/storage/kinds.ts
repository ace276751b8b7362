import type { Kind } from './kind.ts';
import { moves } from './moves/move.ts';
import { drafts, flags, install, places, timers } from './records/device.ts';
import { SETTINGS } from './records/settings.ts';
import { dailyGames, dailyResults, tallies, unlimitedTable } from './records/wordle.ts';
import type { Records } from './store.ts';

const KINDS: Kind<unknown>[] = [
  dailyGames,
  dailyResults,
  unlimitedTable,
  tallies,
  moves,
  install,
  places,
  drafts,
  timers,
  flags,
  ...Object.values(SETTINGS),
];

/** A key of no known kind may belong to a later version. It is never read, changed or removed. */
export const kindOf = (key: string): Kind<unknown> | undefined =>
  KINDS.find((kind) => kind.owns(key));

export function damagedKeys(records: Records): string[] {
  return Object.keys(records).filter((key) => kindOf(key)?.parse(records[key]) === undefined);
}
