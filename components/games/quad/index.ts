import { loadQuadWords } from '../../../lib/games/quad/rules/word-source.ts';
import { languageOf } from '../../../lib/languages/index.ts';
import type { GameViews } from '../../shared/game-views.ts';
import { quadCard } from './card.ts';
import { quadData } from './data.ts';
import { openQuad } from './screen.tsx';

export const views: GameViews = {
  openScreen: openQuad,
  prefetch: (tag) => loadQuadWords(languageOf(tag)),
  card: quadCard,
  dataOf: quadData,
};
