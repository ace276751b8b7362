import { hasResult } from '../storage/has-result.ts';
import type { AppModel } from './app.ts';
import { flagOf } from './flags.ts';

/** Whether the player has not been welcomed yet, and has no result in any game. */
export async function isNewPlayer({ recordStore, games }: AppModel): Promise<boolean> {
  const welcomed = flagOf(recordStore, 'welcomed');
  if (welcomed.current.peek()) return false;
  await Promise.all(games.map(recordStore.openGame));
  if (!hasResult(recordStore.registry.peek(), recordStore.records.peek())) return true;
  // So that later pages need not load every game to find out.
  welcomed.set(true);
  return false;
}
