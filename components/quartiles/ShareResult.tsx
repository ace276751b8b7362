import type { VNode } from 'preact';
import { BRAND } from '../../lib/brand.ts';
import { shareText } from '../../lib/quartiles/share.ts';
import { ShareButton } from '../shared/ShareButton.tsx';
import type { Playing } from './playing.ts';

export function ShareResult({ quartiles, game }: Playing): VNode {
  const { mode, id } = quartiles.place.value;
  const board = {
    daily: `#${id}`,
    practice: `#${id} (practice)`,
    unlimited: 'Unlimited',
    theme: game.title,
    made: game.title ?? 'Custom board',
  }[mode];
  const title = `${BRAND.product} ${BRAND.games.quartiles} ${board}`;
  return <ShareButton text={() => `${shareText(title, game)}\n${BRAND.site}`.trim()} />;
}
