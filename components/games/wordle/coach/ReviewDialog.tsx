import type { VNode } from 'preact';
import type { DialogProps } from '../../../shared/Dialog.tsx';
import { ReviewFrame } from '../../../shared/guessing/ReviewFrame.tsx';
import { Spelled } from '../../../shared/guessing/Spelled.tsx';
import { Meaning } from '../../../shared/Meaning.tsx';
import { useMessages } from '../../../shared/use-messages.ts';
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
          {language.tag === 'en' && <Meaning word={game.secret} />}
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
