import type { GameDefinition } from '../../lib/games/definition.ts';
import type { GameViews, GameWithViews } from '../app/context.ts';

const LOADERS = import.meta.glob<GameViews>('./*/index.ts', { import: 'views' });

/** A game of the list, with the views in the folder that is named after its id. */
export function withViews(game: GameDefinition): GameWithViews {
  const loadViews = LOADERS[`./${game.id}/index.ts`];
  if (!loadViews) throw new Error(`components/games/${game.id}/index.ts is missing.`);
  return { ...game, loadViews };
}
