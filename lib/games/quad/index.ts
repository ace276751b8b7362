import { BRAND } from '../../brand.ts';
import type { GameDefinition } from '../definition.ts';

export const quad: GameDefinition = {
  id: 'quad',
  name: BRAND.games.quad,
  attributes: { texts: ['language'] },
  joinsOncePlayed: true,
  loadRecords: async () => (await import('./records/index.ts')).quadRecords,
};
