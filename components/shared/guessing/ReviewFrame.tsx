import type { ComponentChildren, VNode } from 'preact';
import { guessingReviewMessages } from '../../../lib/messages/en/guessing-review.ts';
import type { DialogProps } from '../Dialog.tsx';
import { Dialog } from '../Dialog.tsx';
import { useMessages } from '../use-messages.ts';
import './review.css';

type Props = DialogProps & {
  /** How far along the coach is, from 0 to 1, until it is done. */
  progress: number | undefined;
  /** What is known before that. */
  heading: ComponentChildren;
  children: ComponentChildren;
};

/** The dialog of a review, which can be cancelled while the coach thinks. */
export function ReviewFrame({ progress, heading, children, onClose }: Props): VNode {
  const t = useMessages(guessingReviewMessages);
  return (
    <Dialog title={t.title} isReading onClose={onClose}>
      <div class="review">
        <div class="review-card">{heading}</div>
        {progress !== undefined && (
          <form method="dialog" class="review-card">
            <label>
              {t.thinking}
              <progress value={progress} />
            </label>
            <button type="submit" class="button">
              {t.cancel}
            </button>
          </form>
        )}
        <p class="spoken" role="status">
          {progress === undefined && t.ready}
        </p>
        {children}
      </div>
    </Dialog>
  );
}
