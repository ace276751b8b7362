import {
  creatorDraft,
  quartilesDrafts,
  quartilesGames,
  quartilesPlaces,
  quartilesResults,
  quartilesTables,
  quartilesTallies,
  themeRanks,
} from '../games/quartiles/records/games.ts';
import { dailyGames, extraGames, unlimitedTable } from '../games/wordle/records/games.ts';
import type { Kind } from './kind.ts';
import { drafts, flags, lastGame, places, timers } from './kinds/device.ts';
import { SETTINGS } from './kinds/settings.ts';
import { moves } from './moves/move.ts';
import {
  baselines,
  dailyResults,
  epochs,
  install,
  syncStatus,
  tallies,
} from './records/history.ts';
import type { Records } from './store.ts';

const KINDS: Kind<unknown>[] = [
  dailyGames,
  dailyResults,
  unlimitedTable,
  extraGames,
  tallies,
  baselines,
  quartilesGames,
  quartilesTables,
  quartilesResults,
  quartilesTallies,
  themeRanks,
  quartilesPlaces,
  quartilesDrafts,
  creatorDraft,
  lastGame,
  epochs,
  syncStatus,
  moves,
  install,
  places,
  drafts,
  timers,
  flags,
  ...Object.values(SETTINGS),
];

/** A key of no known kind may belong to a later version, and is left alone. */
export function damagedKeys(records: Records): string[] {
  return Object.keys(records).filter((key) =>
    KINDS.some((kind) => kind.owns(key) && kind.parse(records[key]) === undefined),
  );
}
