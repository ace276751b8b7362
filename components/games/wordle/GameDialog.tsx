import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { wordleStatusMessages } from '../../../lib/messages/en/wordle/status.ts';
import { Confirm } from '../../shared/Confirm.tsx';
import { useApp } from '../../shared/context.ts';
import type { DialogProps } from '../../shared/Dialog.tsx';
import { lazy } from '../../shared/lazy.tsx';
import { useMessages } from '../../shared/use-messages.ts';
import { boardToReview } from './coach/to-review.ts';

const CoachDialog = lazy(async () => (await import('./coach/CoachDialog.tsx')).CoachDialog);
const ReviewDialog = lazy(async () => (await import('./coach/ReviewDialog.tsx')).ReviewDialog);

export type Question = 'reveal' | 'review' | 'coach';

/** The dialog for one of the buttons under the board. */
export function GameDialog({
  wordle,
  question,
  onClose,
}: DialogProps & { wordle: Wordle; question: Question }): VNode | null {
  const t = useMessages(wordleStatusMessages);
  const { host } = useApp();
  const game = wordle.game.value;
  // Reveal and Review are about one game. Another page may put a different one on the board.
  const board = wordle.language.tag + wordle.id.value;
  const isStale =
    (useRef(board).current !== board && question !== 'coach') ||
    (wordle.isOver.value && !wordle.hasDictionary.value);
  useLayoutEffect(() => {
    if (isStale) onClose();
  });
  if (isStale) return null;
  // With no hint left to give, a widget's coach has only the review.
  const hasCoach = host.surface !== 'widget' || !wordle.isOver.value;
  if (question === 'coach' && hasCoach) return <CoachDialog wordle={wordle} onClose={onClose} />;
  if (question !== 'reveal' && game)
    return <ReviewDialog {...boardToReview(wordle, game)} onClose={onClose} />;
  return (
    <Confirm title={t.revealTitle} action={t.reveal} onConfirm={wordle.reveal} onClose={onClose}>
      <p>
        {wordle.slot.value === wordle.mode.value && `${t.revealLoses} `}
        {t.revealPlayOn}
      </p>
    </Confirm>
  );
}
