import { BRAND } from '../../brand.ts';
import type { GameDefinition } from '../definition.ts';

export const wordle: GameDefinition = {
  id: 'wordle',
  name: BRAND.games.wordle,
  linkPrefix: 'w',
  linkVersion: 2,
  isInFirstRelease: true,
  loadRecords: async () => (await import('./records/index.ts')).wordleRecords,
};
