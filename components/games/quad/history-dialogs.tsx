// These share the stats, and load as one request.

import type { VNode } from 'preact';
import { QUAD_HISTORY } from '../../../lib/games/quad/model/history.ts';
import type { DialogProps } from '../../shared/Dialog.tsx';
import { LanguageDialog } from '../../shared/guessing/LanguageDialog.tsx';
import type { Playing } from '../../shared/guessing/parts.ts';
import { StatsDialog } from '../../shared/guessing/StatsDialog.tsx';

export { ArchiveDialog } from '../../shared/guessing/ArchiveDialog.tsx';

type Props = Playing & DialogProps;

export const QuadStats = (props: Props): VNode => <StatsDialog {...props} game={QUAD_HISTORY} />;

export const QuadLanguages = (props: Props): VNode => (
  <LanguageDialog {...props} game={QUAD_HISTORY} />
);
