import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Play } from '../../../lib/guessing/model/play.ts';
import { quadPlayMessages } from '../../../lib/messages/en/quad/play.ts';
import type { GuessingDialogProps } from '../../shared/guessing/parts.ts';
import { RevealDialog } from '../../shared/guessing/RevealDialog.tsx';
import { useIsReplaced } from '../../shared/guessing/use-is-replaced.ts';
import { lazy } from '../../shared/lazy.tsx';
import { useMessages } from '../../shared/use-messages.ts';

const ReviewDialog = lazy(async () => (await import('./ReviewDialog.tsx')).ReviewDialog);

const DIALOGS = {
  stats: lazy(async () => (await import('./history-dialogs.tsx')).QuadStats),
  archive: lazy(async () => (await import('./history-dialogs.tsx')).ArchiveDialog),
  language: lazy(async () => (await import('./history-dialogs.tsx')).QuadLanguages),
  help: lazy(async () => (await import('./HelpDialog.tsx')).HelpDialog),
};

/** The dialog for one of the buttons under the board. */
function ActionDialog({ play, name, onClose }: GuessingDialogProps<Play>): VNode | null {
  const t = useMessages(quadPlayMessages);
  const game = play.game.value;
  const isStale = useIsReplaced(play);
  useLayoutEffect(() => {
    if (isStale) onClose();
  });
  if (isStale) return null;
  if (name === 'review' && game) return <ReviewDialog play={play} game={game} onClose={onClose} />;
  return <RevealDialog play={play} title={t.revealTitle} onClose={onClose} />;
}

export function GameDialog(props: GuessingDialogProps<Play>): VNode {
  const { name, play, onClose } = props;
  if (name === 'reveal' || name === 'review' || name === 'coach')
    return <ActionDialog {...props} />;
  const View = DIALOGS[name];
  return <View play={play} onClose={onClose} />;
}
