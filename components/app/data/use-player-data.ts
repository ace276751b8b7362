import { useMemo } from 'preact/hooks';
import { createPlayerData, type PlayerData } from '../../../lib/models/player-data.ts';
import { useApp } from '../context.ts';

export function usePlayerData(): PlayerData {
  const app = useApp();
  return useMemo(() => createPlayerData(app), [app]);
}
