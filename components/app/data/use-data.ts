import { useMemo } from 'preact/hooks';
import { createPlayerData, type PlayerData } from '../../../lib/models/player-data.ts';
import { type App, loadGame, useApp } from '../context.ts';
import type { GameData } from '../game-views.ts';
import { useLoaded } from '../hooks/use-loaded.ts';

export async function loadGameData(app: App): Promise<GameData[]> {
  const games = await Promise.all(app.games.map((game) => loadGame(app, game)));
  return games.flatMap(({ dataOf }) => dataOf?.(app) ?? []);
}

/** Each game's part of “Your data”, once the records of all have been read. */
export const useGameData = (): GameData[] | 'loading' => useLoaded(useApp(), loadGameData);

export function usePlayerData(): PlayerData {
  const app = useApp();
  return useMemo(() => createPlayerData(app), [app]);
}
