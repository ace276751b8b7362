import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keepScores } from '../../../../lib/games/wordle/model/review-scores.ts';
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
  /** The player knew the answer, so the scores stay out of the trend. */
  isPractice?: boolean;
};

type Reviewed = Review & { isWidened: boolean };

/** The review, or how far along it is. Closing the view stops the work. */
function useReview({ game, isFromElsewhere, isPractice }: Props): Reviewed | number {
  const app = useApp();
  const [state, setState] = useState<Reviewed | number>(0);
  const { secret, hard } = game;
  const guesses = game.guesses.join();
  const isKept = !isPractice && !game.revealed;
  useEffect(() => {
    const { host, loader } = app;
    const played = { secret, guesses: guesses.split(','), hard };
    const coach = loader.load(host.loadCoach);
    const stop = (): Promise<void> => coach.then((one) => one.stop());
    // Progress comes by another channel, and may arrive after the result.
    const onProgress = (share: number): void =>
      setState((last) => (typeof last === 'number' ? share : last));
    Promise.all([coach, loader.load(() => loadCoachWords(secret, isFromElsewhere))]).then(
      async ([{ review }, { isWidened, ...words }]) => {
        const result = await review(words, played, onProgress);
        setState({ ...result, isWidened });
        stop();
        // Storage that fails has its own notice, and the next review of this game tries again.
        if (isKept) await keepScores(app, played, result).catch(() => undefined);
      },
    );
    return stop;
  }, [app, secret, guesses, hard, isFromElsewhere, isKept]);
  return state;
}

export function ReviewDialog(props: Props): VNode {
  const { language, game, onClose } = props;
  const t = useMessages(wordleReviewMessages);
  const review = useReview(props);
  return (
    <Dialog title={t.title} isReading onClose={onClose}>
      <div class="review">
        <div class="review-card">
          <b class="secret" translate={false}>
            {language.display(game.secret)}
          </b>
          <Meaning word={game.secret} />
          {game.revealed && <p class="verdict">{t.revealed}</p>}
          {typeof review === 'object' && review.isWidened && <p class="verdict">{t.widened}</p>}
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
