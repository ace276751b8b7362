import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadCoachWords } from '../../../../lib/games/wordle/rules/coach/words.ts';
import type { Played, Review } from '../../../../lib/guessing/solver/review.ts';
import type { Language } from '../../../../lib/languages/language.ts';
import { wordleReviewMessages } from '../../../../lib/messages/en/wordle/review.ts';
import { useApp } from '../../../shared/context.ts';
import { Dialog, type DialogProps } from '../../../shared/Dialog.tsx';
import { Meaning } from '../../../shared/Meaning.tsx';
import { useMessages } from '../../../shared/use-messages.ts';
import { ReviewReport } from './ReviewReport.tsx';
import './coach.css';

type Props = DialogProps & {
  language: Language;
  game: Played & { revealed?: boolean };
  isFromElsewhere: boolean;
};

/** The review, or how far along it is. Closing the view stops the work. */
function useReview({ secret, guesses, hard }: Played, isFromElsewhere: boolean): Review | number {
  const { host, loader } = useApp();
  const [state, setState] = useState<Review | number>(0);
  const played = guesses.join();
  useEffect(() => {
    const coach = loader.load(host.loadCoach);
    const stop = (): Promise<void> => coach.then((one) => one.stop());
    // Progress comes by another channel, and may arrive after the result.
    const onProgress = (share: number): void =>
      setState((last) => (typeof last === 'number' ? share : last));
    Promise.all([coach, loader.load(() => loadCoachWords(secret.length, isFromElsewhere))])
      .then(([{ review }, words]) =>
        review(words, { secret, guesses: played.split(','), hard }, onProgress),
      )
      .then(setState)
      .then(stop);
    return stop;
  }, [host, loader, secret, played, hard, isFromElsewhere]);
  return state;
}

export function ReviewDialog({ language, game, isFromElsewhere, onClose }: Props): VNode {
  const t = useMessages(wordleReviewMessages);
  const review = useReview(game, isFromElsewhere);
  return (
    <Dialog title={t.title} isReading onClose={onClose}>
      <div class="review">
        <div class="review-card">
          <b class="secret" translate={false}>
            {language.display(game.secret)}
          </b>
          <Meaning word={game.secret} />
          {game.revealed && <p class="verdict">{t.revealed}</p>}
        </div>
        {typeof review === 'number' && (
          <form method="dialog" class="review-card">
            <label>
              {t.thinking}
              <progress value={review} />
            </label>
            <button type="submit" class="button">
              {t.cancel}
            </button>
          </form>
        )}
        <p class="spoken" role="status">
          {typeof review === 'object' && t.ready}
        </p>
        {typeof review === 'object' && <ReviewReport language={language} review={review} />}
      </div>
    </Dialog>
  );
}
