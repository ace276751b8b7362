import { openBoardCode } from '../../../lib/games/quartiles/model/made.ts';
import { loadDaily } from '../../../lib/games/quartiles/rules/puzzle-files.ts';
import type { GameViews } from '../../app/context.ts';
import { quartilesCard } from './card.ts';
import { quartilesData } from './data.ts';
import { openQuartiles } from './screen.tsx';

export const views: GameViews = {
  openScreen: openQuartiles,
  prefetch: (_language, today) => loadDaily(today),
  card: quartilesCard,
  dataOf: quartilesData,
  loadSharing: async () => (await import('./sharing.tsx')).sharing,
  openCode: openBoardCode,
};
