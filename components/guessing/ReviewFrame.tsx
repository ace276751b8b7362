import type { ComponentChildren, VNode } from 'preact';
import { Dialog, type DialogProps } from '../ui/Dialog.tsx';
import { useMessages } from '../ui/use-messages.ts';
import './review.css';

type Props = DialogProps & {
  isThinking: boolean;
  /** How far along the coach is, from 0 to 1, if that is known. */
  progress?: number;
  /** Shown at once, while the coach is still thinking. */
  heading: ComponentChildren;
  children: ComponentChildren;
};

/** The dialog of a review, which can be cancelled while the coach thinks. */
export function ReviewFrame({ isThinking, progress, heading, children, onClose }: Props): VNode {
  const t = useMessages('guessingReview');
  return (
    <Dialog title={t.title} isReading onClose={onClose}>
      <div class="review">
        <div class="review-card">{heading}</div>
        {isThinking && (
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
          {!isThinking && t.ready}
        </p>
        {children}
      </div>
    </Dialog>
  );
}
