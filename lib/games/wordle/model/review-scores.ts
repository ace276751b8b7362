import { sum } from '../../../daily/counts.ts';
import type { Played, Review } from '../../../guessing/solver/review.ts';
import { hash } from '../../../hash.ts';
import type { AppModel } from '../../../models/app.ts';
import { makeMove } from '../../../models/make-move.ts';
import type { Records } from '../../../storage/store.ts';
import type { LanguageTag } from '../../../words/languages/tags.ts';
import {
  languageOfId,
  monthOfReview,
  reviewMoves,
  reviewScores,
  type Scores,
} from '../records/review-scores.ts';

export type SkillAndLuck = Omit<Scores, 'at'>;

const idOf = (tag: LanguageTag, { secret, guesses, hard, strict }: Played): string =>
  (tag === 'en' ? '' : `${tag}:`) +
  hash([secret, strict ? 'strict' : hard, ...guesses].join()).toString(36);

export function meanOf(scored: readonly SkillAndLuck[]): SkillAndLuck {
  const mean = (name: 'skill' | 'luck'): number =>
    Math.round(sum(scored.map((one) => one[name])) / scored.length);
  return { skill: mean('skill'), luck: mean('luck') };
}

export const includeLatestScores = (app: AppModel): Promise<void> =>
  app.recordStore.include(reviewScores.key(monthOfReview(app.clock.now())));

export async function includeAllScores({ store, recordStore }: AppModel): Promise<void> {
  const keys = await store.keys();
  await recordStore.include(...keys.filter((key) => key.startsWith(reviewScores.prefix)));
}

/** Keeps a game's scores for the trend. A game that is reviewed again counts once. */
export function keepScores(app: AppModel, tag: LanguageTag, game: Played, { turns }: Review): void {
  makeMove(app, reviewMoves, { game: idOf(tag, game), ...meanOf(turns) });
}

/** By game. One that was reviewed in two months has the scores of the first. */
const scoresIn = (records: Records): Record<string, Scores> =>
  Object.assign(
    {},
    ...reviewScores
      .readEach(records)
      .sort(([a], [b]) => (a < b ? 1 : -1))
      .map(([, month]) => month),
  );

export const scoresOf = (records: Records, tag: LanguageTag, game: Played): Scores | undefined =>
  scoresIn(records)[idOf(tag, game)];

/** The scores of a language's reviewed games, the oldest first. */
export const readScores = (records: Records, tag: LanguageTag): Scores[] =>
  Object.entries(scoresIn(records))
    .flatMap(([id, scores]) => (languageOfId(id) === tag ? scores : []))
    .sort((a, b) => a.at - b.at);
