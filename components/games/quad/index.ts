import type { GameViews } from '../../shared/game-views.ts';

export const views: GameViews = {
  loadScreen: async () => (await import('./screen.tsx')).openQuad,
  loadCard: async () => (await import('./card.ts')).quadCard,
  loadData: async () => (await import('./data.ts')).quadData,
};
