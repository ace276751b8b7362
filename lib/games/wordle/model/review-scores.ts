import type { Played, Review } from '../../../guessing/solver/review.ts';
import { sum } from '../../../history/counts.ts';
import type { AppModel } from '../../../models/app.ts';
import { hash } from '../../../random/hash.ts';
import type { Records } from '../../../storage/store.ts';
import { reviewScores, type Scores } from '../records/review-scores.ts';

export function meanOf(scored: readonly Omit<Scores, 'at'>[]): Omit<Scores, 'at'> {
  const mean = (name: 'skill' | 'luck'): number =>
    Math.round(sum(scored.map((one) => one[name])) / scored.length);
  return { skill: mean('skill'), luck: mean('luck') };
}

/** Keeps a game's scores for the trend. A game that is reviewed again counts once. */
export function keepScores(
  { clock, recordStore }: AppModel,
  game: Played,
  { turns }: Review,
): Promise<void> {
  const id = hash([game.secret, ...game.guesses].join()).toString(36);
  return recordStore.change([reviewScores.key()], (records) => {
    const kept = reviewScores.read(records);
    const scores = { ...meanOf(turns), at: kept?.[id]?.at ?? clock.now() };
    return { ...records, ...reviewScores.entry({ ...kept, [id]: scores }) };
  });
}

/** The scores of the reviewed games, the oldest first. */
export const readScores = (records: Records): Scores[] =>
  Object.values(reviewScores.read(records) ?? {}).sort((a, b) => a.at - b.at);
