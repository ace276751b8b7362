import {
  creatorDraft,
  dealtBoards,
  quartilesDrafts,
  quartilesGames,
  quartilesResults,
  quartilesSelections,
  quartilesTallies,
  themeRanks,
} from '../games/quartiles/records/games.ts';
import { dailyGames, extraGames, unlimitedState } from '../games/wordle/records/games.ts';
import type { Kind } from './kind.ts';
import { drafts, flags, lastGame, places, timers } from './kinds/device.ts';
import { SETTINGS } from './kinds/settings.ts';
import { moves } from './moves/move.ts';
import {
  dailyResults,
  epochs,
  importedStats,
  install,
  syncStatus,
  tallies,
} from './records/history.ts';
import type { Records } from './store.ts';

const KINDS: Kind<unknown>[] = [
  dailyGames,
  dailyResults,
  unlimitedState,
  extraGames,
  tallies,
  importedStats,
  quartilesGames,
  dealtBoards,
  quartilesResults,
  quartilesTallies,
  themeRanks,
  quartilesSelections,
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
