import { useMemo } from 'preact/hooks';
import type { OpenedGame } from '../../../lib/games/definition.ts';
import { createPlayerData, type PlayerData } from '../../../lib/models/player-data.ts';
import { type App, loadGame, useApp } from '../context.ts';
import type { GameData } from '../game-views.ts';
import { useLoaded } from '../hooks/use-loaded.ts';

export type LoadedGame = GameData & OpenedGame;

export function loadGameData(app: App): Promise<LoadedGame[]> {
  const loading = app.games.map(async (game) => {
    const [{ dataOf }, records] = await Promise.all([loadGame(app, game), game.loadRecords()]);
    return { figuresOf: () => [], ...dataOf?.(app), game, records };
  });
  return Promise.all(loading);
}

/** Each game's part of “Your data”, once the records of all have been read. */
export const useGameData = (): LoadedGame[] | 'loading' => useLoaded(useApp(), loadGameData);

export function usePlayerData(): PlayerData {
  const app = useApp();
  return useMemo(() => createPlayerData(app), [app]);
}
