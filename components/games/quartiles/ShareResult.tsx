import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { titleOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { shareText } from '../../../lib/games/quartiles/rules/share.ts';
import { useApp } from '../../shared/context.ts';
import { ShareButton } from '../../shared/ShareButton.tsx';
import { siteOf } from '../../shared/site.ts';
import type { Playing } from './playing.ts';

export function ShareResult({ quartiles, game, isMinor }: Playing & { isMinor?: boolean }): VNode {
  const { host, embed } = useApp();
  const { mode } = quartiles.selected.value;
  const day = dayShown(quartiles.selected.value);
  const name =
    mode === 'unlimited' && !embed.isSinglePuzzle ? 'Unlimited' : day ? `#${day}` : titleOf(game);
  const board = mode === 'practice' ? `${name} (practice)` : name;
  const title = `${BRAND.product} ${BRAND.games.quartiles} ${board}`;
  return (
    <ShareButton
      isMinor={isMinor}
      text={() => `${shareText(title, game)}\n${siteOf(host)}`.trim()}
    />
  );
}
