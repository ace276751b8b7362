import * as v from 'valibot';
import { MOST_GAMES } from '../../../daily/counts.ts';
import { playedIn, type Totals, wonIn } from '../../../guessing/records/stats.ts';
import { Wins } from '../../../guessing/records/wins.ts';
import { Count, DayNumber, isPossibleTime, Time } from '../../../storage/fields.ts';
import type { Kind } from '../../../storage/kind.ts';
import { definePlayerData } from '../../../storage/kind.ts';
import { highest } from '../../../storage/merge.ts';

export const SOURCES = ['nyt', 'react-wordle', 'other'] as const;

export type Source = (typeof SOURCES)[number];

const TotalsSchema = v.strictObject({
  wins: Wins,
  /** Wins whose number of guesses is not known. */
  otherWins: Count,
  losses: Count,
  streak: Count,
  bestStreak: Count,
});

export type Impossibility =
  | { code: 'too-many-games'; played: number }
  | { code: 'streak-over-best'; streak: number; bestStreak: number }
  | { code: 'best-over-won'; bestStreak: number; won: number };

/** Why no player can have these totals. */
export function impossibilityIn(totals: Totals): Impossibility | undefined {
  const { streak, bestStreak } = totals;
  const [played, won] = [playedIn(totals), wonIn(totals)];
  if (played > MOST_GAMES) return { code: 'too-many-games', played };
  if (streak > bestStreak) return { code: 'streak-over-best', streak, bestStreak };
  if (bestStreak > won) return { code: 'best-over-won', bestStreak, won };
}

const ImportedSchema = v.strictObject({
  importedAt: Time,
  importedOn: DayNumber,
  figures: v.optional(TotalsSchema),
});

export type ImportKinds = {
  importedStats: Kind<v.InferOutput<typeof ImportedSchema>>;
  lateLosses: Kind<boolean>;
};

const NOTHING_IMPORTED = { importedAt: 0, importedOn: 1 };

/** Stats brought from another Wordle, a record a source. One that was removed has no figures. */
const defineImportedStats = (prefix: string): ImportKinds['importedStats'] =>
  definePlayerData(prefix, ImportedSchema, {
    merge: highest(({ importedAt }) => importedAt),
    isSynced: true,
    isPossible: ({ figures, importedAt }, id) =>
      isPossibleTime(importedAt) &&
      SOURCES.some((source) => source === id) &&
      !(figures && impossibilityIn(figures)),
    countsAs: 'result',
    // A backup only ever adds: it carries no removal, and it overrules one.
    forBackup: (imported) => (imported.figures ? imported : undefined),
    restore(ours, theirs) {
      if (!ours || ours.figures || !theirs.figures) return ours ?? theirs;
      // Stamped after the removal, or sync would remove it again.
      return { ...theirs, importedAt: ours.importedAt + 1 };
    },
    empty: NOTHING_IMPORTED,
    afterReset: (imported, day) => (imported.importedOn > day ? imported : NOTHING_IMPORTED),
  });

/**
 * The days of imports whose daily was lost later, in the archive. A result does not say when it
 * was lost, and only a loss on the day ends an imported streak.
 */
const defineLateLosses = (prefix: string): Kind<boolean> =>
  definePlayerData(prefix, v.boolean(), {
    merge: (a, b) => a || b,
    isSynced: true,
    isPossible: (_, id) => /^\d{1,7}$/.test(id),
    empty: false,
    afterReset: () => false,
  });

export const defineImportKinds = (prefixOf: (name: string) => string): ImportKinds => ({
  importedStats: defineImportedStats(prefixOf('baseline')),
  lateLosses: defineLateLosses(prefixOf('late-loss')),
});
