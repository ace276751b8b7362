import type { VNode } from 'preact';
import { QUAD_HISTORY } from '../../../lib/games/quad/records/kinds.ts';
import type { Play } from '../../../lib/guessing/model/play.ts';
import { lazy } from '../../app/lazy.tsx';
import { ArchiveDialog } from '../../guessing/ArchiveDialog.tsx';
import { dialogsOf, useClosingIf, useIsReplaced } from '../../guessing/dialogs.tsx';
import { LanguageDialog } from '../../guessing/LanguageDialog.tsx';
import type { GuessingDialogProps, Playing } from '../../guessing/parts.ts';
import { RevealDialog } from '../../guessing/RevealDialog.tsx';
import { StatsDialog } from '../../guessing/StatsDialog.tsx';
import type { DialogProps } from '../../ui/Dialog.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { HelpDialog } from './HelpDialog.tsx';

const ReviewDialog = lazy(async () => (await import('./ReviewDialog.tsx')).ReviewDialog);

type Props = Playing & DialogProps;

const QuadStats = (props: Props): VNode => <StatsDialog {...props} game={QUAD_HISTORY} />;

const QuadLanguages = (props: Props): VNode => <LanguageDialog {...props} game={QUAD_HISTORY} />;

function ActionDialog({ play, name, onClose }: GuessingDialogProps<Play>): VNode | null {
  const t = useMessages('quadPlay');
  const game = play.game.value;
  if (useClosingIf(useIsReplaced(play), onClose)) return null;
  if (name === 'review' && game) return <ReviewDialog play={play} game={game} onClose={onClose} />;
  return <RevealDialog game={QUAD_HISTORY} play={play} title={t.revealTitle} onClose={onClose} />;
}

export const GameDialog = dialogsOf<Play>({
  stats: QuadStats,
  archive: ArchiveDialog,
  language: QuadLanguages,
  help: HelpDialog,
  action: ActionDialog,
});
