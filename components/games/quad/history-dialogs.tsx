import type { VNode } from 'preact';
import { QUAD_HISTORY } from '../../../lib/games/quad/model/history.ts';
import { LanguageDialog } from '../../guessing/LanguageDialog.tsx';
import type { Playing } from '../../guessing/parts.ts';
import { StatsDialog } from '../../guessing/StatsDialog.tsx';
import type { DialogProps } from '../../ui/Dialog.tsx';

type Props = Playing & DialogProps;

export const QuadStats = (props: Props): VNode => <StatsDialog {...props} game={QUAD_HISTORY} />;

export const QuadLanguages = (props: Props): VNode => (
  <LanguageDialog {...props} game={QUAD_HISTORY} />
);
