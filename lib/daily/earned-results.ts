import type { Day } from '../calendar/day.ts';
import type { Records } from '../storage/store.ts';
import type { SavedGamesKind } from './saved-games.ts';
import { isDayOf } from './synced-games.ts';

/** The results that the saved dailies of one kind have earned, each added by `entryFor`. */
export function resultsOfDailies<Game>(
  kind: SavedGamesKind<Game>,
  records: Records,
  entryFor: (results: Records, day: Day, game: Game) => Records,
): Records {
  const results = {};
  for (const [group, games] of kind.readEach(records)) {
    for (const [id, game] of Object.entries(games))
      if (isDayOf(group, id)) Object.assign(results, entryFor(results, Number(id), game));
  }
  return results;
}
