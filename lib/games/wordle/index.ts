import { BRAND } from '../../brand.ts';
import type { GameDefinition } from '../definition.ts';

export const wordle: GameDefinition = {
  id: 'wordle',
  name: BRAND.games.wordle,
  linkPrefix: 'w',
  linkVersion: 2,
  attributes: {
    texts: [
      'secret',
      'clues',
      'length',
      'start',
      'days',
      'days-off',
      'past',
      'next-word',
      'list-id',
      'revision',
      'language',
    ],
    flags: ['hard-mode', 'no-repeat', 'hand-in'],
  },
  loadRecords: async () => (await import('./records/index.ts')).wordleRecords,
};
