import { yearOf } from '../calendar/day.ts';
import { raising } from '../games/quartiles/records/apply-move.ts';
import { quartilesGames, quartilesTallies } from '../games/quartiles/records/games.ts';
import { dailyGames } from '../games/wordle/records/games.ts';
import { withResult } from '../games/wordle/records/results.ts';
import { outcomeOf } from '../games/wordle/rules/game.ts';
import { type Random, randomId } from '../random/id.ts';
import { dailyResults, install, tallies } from './records/history.ts';
import { changesFrom, type Records } from './store.ts';
import { mergeRecords, syncableIn } from './syncable.ts';

export function newInstall(random: Random): Records {
  const id = randomId(random);
  return install.entry({ id, counted: id });
}

export function ownTallyKeys(records: Records): string[] {
  const own = install.read(records);
  return own ? [tallies.key(own.id), quartilesTallies.key(own.id)] : [];
}

/** The results of the saved games among these records. */
export function resultsOfGames(records: Records): Records {
  const results: Record<string, unknown> = {};
  const sound = syncableIn(records);
  for (const month of dailyGames.ids(sound)) {
    for (const [number, game] of Object.entries(dailyGames.read(sound, month) ?? {})) {
      const year = yearOf(Number(number));
      const before = dailyResults.read(results, year) ?? '';
      if (outcomeOf(game))
        results[dailyResults.key(year)] = withResult(before, Number(number), game);
    }
  }
  for (const shelf of quartilesGames.ids(sound)) {
    const mode = shelf === 'theme' || shelf === 'made' ? shelf : 'daily';
    for (const [id, game] of Object.entries(quartilesGames.read(sound, shelf) ?? {})) {
      Object.assign(results, raising(results, { mode, id }, game));
    }
  }
  return results;
}

/** This device's records with a copy from sync or from a backup merged in. */
export function mergeIncoming(ours: Records, theirs: Records, random: Random): Records {
  const both = mergeRecords(ours, theirs);
  // A game may arrive before its result, and two copies' words together may reach a higher rank.
  const merged = mergeRecords(both, resultsOfGames(changesFrom(ours, both)));
  // Only a clone of this profile can have added to our tally. From now on each counts its own.
  const isCloned = ownTallyKeys(ours).some((key) => merged[key] !== ours[key]);
  return isCloned ? { ...merged, ...newInstall(random) } : merged;
}
