import { openChallengeCode } from '../../../lib/games/wordle/model/challenge.ts';
import { loadWordSource } from '../../../lib/games/wordle/rules/word-source.ts';
import { languageOf } from '../../../lib/words/languages/index.ts';
import type { GameViews } from '../../app/context.ts';
import { wordleCard } from './card.ts';
import { wordleData } from './data.tsx';
import { openWordle } from './screen.tsx';

export const views: GameViews = {
  openScreen: openWordle,
  prefetch: (tag) => loadWordSource(languageOf(tag)),
  card: wordleCard,
  dataOf: wordleData,
  loadSharing: async () => (await import('./sharing.tsx')).sharing,
  openCode: openChallengeCode,
};
