import type { GameViews } from '../../shared/game-views.ts';

export const views: GameViews = {
  loadScreen: async () => (await import('./screen.tsx')).openWordle,
  loadCard: async () => (await import('./card.ts')).wordleCard,
  loadData: async () => (await import('./data.tsx')).wordleData,
  loadLinkOpener: async () =>
    (await import('../../../lib/games/wordle/model/challenge.ts')).openChallengeCode,
};
