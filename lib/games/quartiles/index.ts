import { BRAND } from '../../brand.ts';
import type { GameDefinition } from '../definition.ts';

export const quartiles: GameDefinition = {
  id: 'quartiles',
  name: BRAND.games.quartiles,
  linkPrefix: 'q',
  loadRecords: async () => (await import('./records/index.ts')).quartilesRecords,
};
