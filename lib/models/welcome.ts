import { hasResult } from '../storage/player-records.ts';
import type { Records } from '../storage/store.ts';
import type { AppModel } from './app.ts';
import { flagOf } from './flags.ts';

/** Whether every stored key is of a kind that has loaded. If the store does not say, some may not be. */
const knowsEveryKey = ({ store, recordStore }: AppModel): Promise<boolean> =>
  store.keys().then(
    (keys) => keys.every((key) => recordStore.registry.peek().kindsOf(key).length > 0),
    () => false,
  );

export const hasAnyResult = ({ recordStore }: AppModel, records: Records): boolean =>
  hasResult(recordStore.registry.peek(), records);

/** Whether the player has not been welcomed yet, and has no result in any game. */
export async function isNewPlayer(app: AppModel): Promise<boolean> {
  const { recordStore, games } = app;
  const welcomed = flagOf(recordStore, 'welcomed');
  if (welcomed.current.peek()) return false;
  for (const game of games) {
    await recordStore.openGame(game);
    // The other games then have no records, and need not load.
    if (await knowsEveryKey(app)) break;
  }
  if (!hasAnyResult(app, recordStore.records.peek())) return true;
  // So that later pages need not load every game to find out.
  welcomed.set(true);
  return false;
}
