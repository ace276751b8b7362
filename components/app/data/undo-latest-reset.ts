import { createPlayerData } from '../../../lib/models/player-data.ts';
import type { App } from '../../shared/context.ts';
import { loadGameData } from './use-game-data.ts';

export async function undoLatestReset(app: App): Promise<void> {
  const playerData = createPlayerData(app);
  const [latest] = await playerData.resets();
  if (latest) await playerData.undoReset(latest, await app.loader.load(() => loadGameData(app)));
}
