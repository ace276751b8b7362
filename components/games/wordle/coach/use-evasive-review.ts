import { useCallback } from 'preact/hooks';
import type { Wordle } from '../../../../lib/games/wordle/model/play.ts';
import { difficultyOf } from '../../../../lib/guessing/difficulty.ts';
import type { Game } from '../../../../lib/guessing/game.ts';
import { rowsOf } from '../../../../lib/guessing/game.ts';
import type { NarrowingRow } from '../../../../lib/guessing/solver/evasive.ts';
import { playEvasive } from '../../../../lib/guessing/solver/evasive.ts';
import { candidatesAfter } from '../../../../lib/guessing/solver/position.ts';
import type { Steps } from '../../../../lib/steps.ts';
import type { Words } from '../../../../lib/words/load.ts';
import { useCoachWork } from '../../../shared/guessing/use-coach-work.ts';

type EvasiveReview = Record<'yours' | 'coachs', NarrowingRow[]> & { start: number };

/** The player's evasive game and the coach's own, under the same rule. */
export function useEvasiveReview(
  play: Wordle,
  game: Game,
  isAsked: boolean,
): EvasiveReview | undefined {
  const difficulty = difficultyOf({ ...game, strict: play.wasStrict.value });
  const [secret, guesses] = [game.secret, game.guesses.join()];
  const work = useCallback(
    function* ({ answers, ...words }: Words): Steps<EvasiveReview> {
      const rows = rowsOf({ secret, guesses: guesses.split(',') });
      const yours = rows.map((row, index) => ({
        ...row,
        after: row.guess === secret ? 0 : candidatesAfter(answers, rows.slice(0, index + 1)).length,
      }));
      return {
        start: answers.length,
        yours,
        coachs: yield* playEvasive({ answers, ...words }, difficulty),
      };
    },
    [secret, guesses, difficulty],
  );
  return useCoachWork(play.language, secret, work, isAsked);
}
