import type { App } from '../../shared/context.ts';
import { useApp } from '../../shared/context.ts';
import type { GameData } from '../../shared/game-views.ts';
import { useLoaded } from '../../shared/use-loaded.ts';

export async function loadGameData(app: App): Promise<GameData[]> {
  const loading = app.games.map(async (game) => {
    const [create] = await Promise.all([game.loadData?.(), app.recordStore.openGame(game)]);
    return create ? [create(app)] : [];
  });
  return (await Promise.all(loading)).flat();
}

/** Each game's part of “Your data”, once the records of all have been read. */
export const useGameData = (): GameData[] | 'loading' => useLoaded(useApp(), loadGameData);
