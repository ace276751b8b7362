import type { VNode } from 'preact';
import type { Wordle } from '../../../lib/games/wordle/model/play.ts';
import { WORDLE_HISTORY } from '../../../lib/games/wordle/records/stats.ts';
import { useApp } from '../../app/context.ts';
import { lazy } from '../../app/lazy.tsx';
import { ArchiveDialog } from '../../guessing/ArchiveDialog.tsx';
import { dialogsOf, useClosingIf, useIsReplaced } from '../../guessing/dialogs.tsx';
import type { GuessingDialogProps } from '../../guessing/parts.ts';
import { RevealDialog } from '../../guessing/RevealDialog.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { boardToReview } from './coach/to-review.ts';
import { HelpDialog } from './Help.tsx';
import { WordleLanguages, WordleStats } from './WordleStats.tsx';

const CoachDialog = lazy(async () => (await import('./coach/CoachDialog.tsx')).CoachDialog);
const ReviewDialog = lazy(async () => (await import('./coach/ReviewDialog.tsx')).ReviewDialog);
const EvasiveReview = lazy(async () => (await import('./coach/EvasiveReview.tsx')).EvasiveReview);

function ActionDialog({ play, name, onClose }: GuessingDialogProps<Wordle>): VNode | null {
  const t = useMessages('wordleStatus');
  const { host } = useApp();
  const game = play.game.value;
  const isOver = play.isOver.value;
  const isStale =
    (useIsReplaced(play) && name !== 'coach') || (isOver && !play.hasDictionary.value);
  if (useClosingIf(isStale, onClose)) return null;
  // With no hint left to give, a widget's coach has only the review.
  if (name === 'coach' && (host.surface !== 'widget' || !isOver))
    return <CoachDialog wordle={play} onClose={onClose} />;
  if (name !== 'reveal' && game?.candidates)
    return <EvasiveReview play={play} game={game} onClose={onClose} />;
  if (name !== 'reveal' && game)
    return <ReviewDialog {...boardToReview(play, game)} onClose={onClose} />;
  return <RevealDialog game={WORDLE_HISTORY} play={play} title={t.revealTitle} onClose={onClose} />;
}

export const GameDialog = dialogsOf<Wordle>({
  stats: WordleStats,
  archive: (props) => <ArchiveDialog {...props} game={WORDLE_HISTORY} />,
  language: WordleLanguages,
  help: HelpDialog,
  action: ActionDialog,
});
