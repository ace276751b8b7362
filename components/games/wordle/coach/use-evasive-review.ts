import type { Wordle } from '../../../../lib/games/wordle/model/play.ts';
import { difficultyOf, type Game, rowsOf } from '../../../../lib/guessing/game.ts';
import { type NarrowingRow, playEvasive } from '../../../../lib/guessing/solver/evasive.ts';
import { candidatesAfter } from '../../../../lib/guessing/solver/position.ts';
import type { Played } from '../../../../lib/guessing/solver/review.ts';
import type { Steps } from '../../../../lib/steps.ts';
import type { Words } from '../../../../lib/words/load.ts';
import { coachWork } from '../../../guessing/coach-work.ts';

type EvasiveReview = Record<'yours' | 'coachs', NarrowingRow[]> & { start: number };

const useWork = coachWork(function* (words: Words, game: Played): Steps<EvasiveReview> {
  const { answers } = words;
  const { secret } = game;
  const yours: NarrowingRow[] = [];
  let left = answers;
  for (const row of rowsOf({ secret, guesses: [...game.guesses] })) {
    yield;
    left = candidatesAfter(left, [row]);
    yours.push({ ...row, after: row.guess === secret ? 0 : left.length });
  }
  return { start: answers.length, yours, coachs: yield* playEvasive(words, difficultyOf(game)) };
});

/** The player's evasive game and the coach's own, under the same rule. */
export const useEvasiveReview = (
  { language, wasStrict }: Wordle,
  { secret, guesses, hard }: Game,
  isAsked: boolean,
): EvasiveReview | undefined =>
  useWork(language, { secret, guesses, hard, strict: wasStrict.value }, isAsked);
