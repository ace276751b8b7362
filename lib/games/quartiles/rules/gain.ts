import { isUnsuitable } from '../../../words/unsuitable.ts';
import { EXPERT, type Game, PERFECT, rankOf } from './game.ts';
import { quartilesOf, scoreOf } from './puzzle.ts';

export type Feat = 'perfect' | 'all-quartiles' | 'expert' | 'quartile' | 'bonus';

/** The bonus words that were found, less the unsuitable ones, which score but are not celebrated. */
export const bonusFinds = ({ found, bonus }: Game): string[] =>
  found.filter((word) => bonus?.includes(word) && !isUnsuitable(word));

function featOf(word: string, before: Game, after: Game): Feat | undefined {
  const quartiles = quartilesOf(after.tiles);
  const reaches = (rank: number): boolean => rankOf(before) < rank && rankOf(after) >= rank;
  if (reaches(PERFECT)) return 'perfect';
  if (quartiles.includes(word) && quartiles.every((one) => after.found.includes(one)))
    return 'all-quartiles';
  if (reaches(EXPERT)) return 'expert';
  if (bonusFinds(after).includes(word)) return 'bonus';
  if (quartiles.includes(word)) return 'quartile';
}

/** What finding a word adds to a game: its points, and the most that it achieves. */
export function gainOf(word: string, before: Game): { points: number; feat: Feat | undefined } {
  const after = { ...before, found: [...before.found, word] };
  return {
    points: scoreOf(after.found, after.tiles) - scoreOf(before.found, before.tiles),
    feat: featOf(word, before, after),
  };
}
