import type { GameDefinition } from '../../lib/games/definition.ts';
import type { GameViews, GameWithViews } from '../shared/game-views.ts';

const VIEWS = import.meta.glob<GameViews>('./*/index.ts', { eager: true, import: 'views' });

/** A game of the list, with the views in the folder that is named after its id. */
export function withViews(game: GameDefinition): GameWithViews {
  const views = VIEWS[`./${game.id}/index.ts`];
  if (!views) throw new Error(`components/games/${game.id}/index.ts is missing.`);
  return { ...game, ...views };
}
