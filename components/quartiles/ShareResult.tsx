import type { VNode } from 'preact';
import { BRAND } from '../../lib/brand.ts';
import { titleOf } from '../../lib/quartiles/puzzle.ts';
import { shareText } from '../../lib/quartiles/share.ts';
import { useApp } from '../shared/context.ts';
import { ShareButton } from '../shared/ShareButton.tsx';
import { siteOf } from '../shared/site.ts';
import type { Playing } from './playing.ts';

export function ShareResult({ quartiles, game }: Playing): VNode {
  const { host, terms } = useApp();
  const { mode, id } = quartiles.place.value;
  const board = {
    daily: `#${id}`,
    practice: `#${id} (practice)`,
    unlimited: terms.isSinglePuzzle ? titleOf(game) : 'Unlimited',
    theme: titleOf(game),
    made: titleOf(game),
  }[mode];
  const title = `${BRAND.product} ${BRAND.games.quartiles} ${board}`;
  return <ShareButton text={() => `${shareText(title, game)}\n${siteOf(host)}`.trim()} />;
}
