import { syncedGames } from '../../../daily/synced-games.ts';
import { syncedResults } from '../../../daily/synced-results.ts';
import { digitAt, writeDigits } from '../../../history/year.ts';
import type { Kind } from '../../../storage/kind.ts';
import { byEntry } from '../../../storage/merge.ts';
import type { Game } from '../rules/game.ts';
import { spell } from '../rules/puzzle.ts';
import { quartilesGames } from './games.ts';
import { ALL_THEMES, dailyRanks, themeRanks } from './results.ts';

const union = (a: string[], b: string[]): string[] => [...new Set([...a, ...b])].sort();

/** Words found on two devices add up. Of games on different tiles, one is kept whole. */
export function mergeGames(a: Game, b: Game): Game {
  const [one, other] = [[a.tiles, a.title].join(), [b.tiles, b.title].join()];
  if (one !== other) return one > other ? a : b;
  const days = [...(a.days ?? []), ...(b.days ?? [])];
  return {
    ...a,
    // Two releases may have solved one shared board with different lexicons.
    words: union(a.words, b.words),
    found: union(a.found, b.found),
    hints: union(a.hints, b.hints),
    gaveUp: a.gaveUp || b.gaveUp,
    ...(days.length > 0 && { days: [Math.min(...days), Math.max(...days)] }),
  };
}

export const syncedDailyRanks = syncedResults(dailyRanks, (a, b) =>
  writeDigits(...[0, 1].map((at) => Math.max(digitAt(a, at), digitAt(b, at)))),
);

const syncedThemeRanks: typeof themeRanks = {
  ...themeRanks,
  syncable: { merge: byEntry(Math.max), isPossible: (_, id) => id === ALL_THEMES, empty: {} },
  afterReset: () => ({}),
};

/** The kinds of a board that are synced, with their merges. */
export const SYNCED_KINDS: Kind<unknown>[] = [
  syncedGames(quartilesGames, {
    merge: mergeGames,
    isPossible: ({ words, tiles }) => words.every((word) => spell(word, tiles).length > 0),
    // A made board counts for no stats, and may have no other copy.
    otherGroups: { theme: 'cleared', made: 'kept' },
  }),
  syncedDailyRanks,
  syncedThemeRanks,
];
