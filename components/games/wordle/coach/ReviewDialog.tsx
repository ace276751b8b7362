import type { VNode } from 'preact';
import { Meaning } from '../../../game-parts/Meaning.tsx';
import { ReviewFrame } from '../../../guessing/ReviewFrame.tsx';
import { Spelled } from '../../../guessing/Spelled.tsx';
import type { DialogProps } from '../../../ui/Dialog.tsx';
import { useMessages } from '../../../ui/use-messages.ts';
import { ReviewReport } from './ReviewReport.tsx';
import type { ToReview } from './to-review.ts';
import { useReview } from './use-review.ts';
import './coach.css';

type Props = DialogProps & ToReview;

export function ReviewDialog(props: Props): VNode {
  const { language, game, onClose } = props;
  const t = useMessages('wordleReview');
  const review = useReview(props, 'asked');
  return (
    <ReviewFrame
      isThinking={typeof review === 'number'}
      progress={typeof review === 'number' ? review : undefined}
      heading={
        <>
          <Spelled class="secret" language={language} word={game.secret} own={props.own} />
          <Meaning word={game.secret} language={language} />
          {game.revealed && <p class="verdict">{t.revealed}</p>}
          {typeof review === 'object' && review.isWidened && <p class="verdict">{t.widened}</p>}
        </>
      }
      onClose={onClose}
    >
      {typeof review === 'object' && <ReviewReport language={language} review={review} />}
    </ReviewFrame>
  );
}
