import type { Game } from './game.ts';
import { EXPERT, PERFECT, rankOf } from './game.ts';
import { quartilesOf, scoreOf } from './puzzle.ts';

export type Feat = 'perfect' | 'all-quartiles' | 'expert' | 'quartile';

function featOf(word: string, before: Game, after: Game): Feat | undefined {
  const quartiles = quartilesOf(after.tiles);
  if (rankOf(after) === PERFECT) return 'perfect';
  if (quartiles.includes(word) && quartiles.every((one) => after.found.includes(one)))
    return 'all-quartiles';
  if (rankOf(before) < EXPERT && rankOf(after) >= EXPERT) return 'expert';
  if (quartiles.includes(word)) return 'quartile';
}

/** What finding a word adds to a game: its points with any bonus, and the most that it achieves. */
export function gainOf(word: string, before: Game): { points: number; feat: Feat | undefined } {
  const after = { ...before, found: [...before.found, word] };
  return {
    points: scoreOf(after.found, after.tiles) - scoreOf(before.found, before.tiles),
    feat: featOf(word, before, after),
  };
}
