import { withResult } from '../history/daily-results.ts';
import { type Random, randomId } from '../random/id.ts';
import { outcomeOf } from '../wordle/game.ts';
import { mergeRecords } from './portable.ts';
import { dailyResults, install, tallies } from './records/history.ts';
import { dailyGames, yearOf } from './records/wordle.ts';
import type { Records } from './store.ts';

export function newInstall(random: Random): Records {
  const id = randomId(random);
  return install.entry({ id, counted: id });
}

/** The results of the finished games among these records. */
export function resultsOfGames(records: Records): Records {
  const years: Record<string, string> = {};
  for (const month of dailyGames.ids(records)) {
    for (const [number, game] of Object.entries(dailyGames.read(records, month) ?? {})) {
      const key = dailyResults.key(yearOf(Number(number)));
      if (outcomeOf(game)) years[key] = withResult(years[key] ?? '', Number(number), game);
    }
  }
  return years;
}

/** This device's records with a copy from sync or from a backup merged in. */
export function absorb(ours: Records, theirs: Records, random: Random): Records {
  // A finished game may arrive before its result does.
  const merged = mergeRecords(mergeRecords(ours, theirs), resultsOfGames(theirs));
  const own = install.read(ours);
  // Only a clone of this profile can have added to our tally. From now on each counts its own.
  const isCloned = own && merged[tallies.key(own.id)] !== ours[tallies.key(own.id)];
  return isCloned ? { ...merged, ...newInstall(random) } : merged;
}
