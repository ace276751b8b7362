import { loadQuadWords } from '../../../lib/games/quad/rules/word-source.ts';
import { languageOf } from '../../../lib/words/languages/index.ts';
import type { GameViews } from '../../app/context.ts';
import { quadCard } from './card.ts';
import { quadData } from './data.ts';
import { openQuad } from './screen.tsx';

export const views: GameViews = {
  openScreen: openQuad,
  prefetch: (tag) => loadQuadWords(languageOf(tag)),
  card: quadCard,
  dataOf: quadData,
  loadSharing: async () => (await import('./sharing.tsx')).sharing,
};
