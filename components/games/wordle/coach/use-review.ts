import { useEffect, useState } from 'preact/hooks';
import { keepScores } from '../../../../lib/games/wordle/model/review-scores.ts';
import { loadCoachWords } from '../../../../lib/guessing/coach-words.ts';
import type { Review } from '../../../../lib/guessing/solver/review.ts';
import { useApp } from '../../../app/context.ts';
import type { ToReview } from './to-review.ts';

type Reviewed = Review & { isWidened: boolean };

/**
 * The review, or how far along it is. Closing the view stops the work.
 *
 * @param asked Whether the player asked for it, and so is to be told if the coach does not load.
 */
export function useReview(
  { language, game, isFromElsewhere, isUncounted }: ToReview,
  asked: 'asked' | 'unasked' | 'not-needed',
): Reviewed | number {
  const app = useApp();
  const [state, setState] = useState<Reviewed | number>(0);
  const { secret, hard, strict } = game;
  const guesses = game.guesses.join();
  const isKept = !isUncounted && !game.revealed;

  useEffect(() => {
    if (asked === 'not-needed') return;
    const played = { secret, guesses: guesses.split(','), hard, strict };
    const load = <T>(fetch: () => Promise<T>): Promise<T> =>
      asked === 'asked' ? app.loader.load(fetch) : fetch();
    const coach = load(() => import('../../../../lib/guessing/model/coach.ts')).then(
      ({ startCoach }) => startCoach(app.clock, app.host.startCoachWorker),
    );
    let isStopped = false;
    function stop(): void {
      isStopped = true;
      coach.then((one) => one.stop()).catch(() => undefined);
    }
    // Progress comes by another channel, and may arrive after the result.
    const onProgress = (share: number): void =>
      setState((last) => (typeof last === 'number' ? share : last));

    async function run(): Promise<void> {
      const loading = load(() => loadCoachWords(secret, isFromElsewhere, language));
      const [{ review }, { isWidened, ...words }] = await Promise.all([coach, loading]);
      if (isStopped) return;
      const result = await review(words, played, onProgress);
      setState({ ...result, isWidened });
      stop();
      if (isKept) keepScores(app, language.tag, played, result);
    }
    // The next review of this game tries again.
    run().catch(stop);
    return stop;
  }, [app, asked, language, secret, guesses, hard, strict, isFromElsewhere, isKept]);
  return state;
}
