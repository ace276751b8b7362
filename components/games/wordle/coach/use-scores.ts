import {
  includeLatestScores,
  meanOf,
  type SkillAndLuck,
  scoresOf,
} from '../../../../lib/games/wordle/model/review-scores.ts';
import { useApp } from '../../../app/context.ts';
import { useLoaded } from '../../../app/hooks/use-loaded.ts';
import type { ToReview } from './to-review.ts';
import { useReview } from './use-review.ts';

/** A finished game's scores: those that were kept, or else the coach's, once it has them. */
export function useScores(toReview: ToReview, isScored: boolean): SkillAndLuck | undefined {
  const app = useApp();
  const isReading = useLoaded(app, includeLatestScores) === 'loading';
  const kept = scoresOf(app.recordStore.records.value, toReview.language.tag, toReview.game);
  const isNeeded = !isReading && !kept && isScored;
  const review = useReview(toReview, isNeeded ? 'unasked' : 'not-needed');
  return kept ?? (typeof review === 'object' ? meanOf(review.turns) : undefined);
}
