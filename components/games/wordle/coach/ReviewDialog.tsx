import type { VNode } from 'preact';
import { wordleReviewMessages } from '../../../../lib/messages/en/wordle/review.ts';
import { Dialog, type DialogProps } from '../../../shared/Dialog.tsx';
import { Meaning } from '../../../shared/Meaning.tsx';
import { useMessages } from '../../../shared/use-messages.ts';
import { Spelled } from '../Spelled.tsx';
import { ReviewReport } from './ReviewReport.tsx';
import type { ToReview } from './to-review.ts';
import { useReview } from './use-review.ts';
import './coach.css';

type Props = DialogProps & ToReview;

export function ReviewDialog(props: Props): VNode {
  const { language, game, onClose } = props;
  const t = useMessages(wordleReviewMessages);
  const review = useReview(props, 'asked');
  return (
    <Dialog title={t.title} isReading onClose={onClose}>
      <div class="review">
        <div class="review-card">
          <Spelled class="secret" language={language} word={game.secret} own={props.own} />
          {language.tag === 'en' && <Meaning word={game.secret} />}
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
