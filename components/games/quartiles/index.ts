import type { GameViews } from '../../shared/game-views.ts';

export const views: GameViews = {
  loadScreen: async () => (await import('./screen.tsx')).openQuartiles,
  loadCard: async () => (await import('./card.ts')).quartilesCard,
  loadData: async () => (await import('./data.ts')).quartilesData,
  loadLinkOpener: async () =>
    (await import('../../../lib/games/quartiles/model/made.ts')).openBoardCode,
};
