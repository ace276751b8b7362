import type { VNode } from 'preact';
import { BRAND } from '../../../lib/brand.ts';
import { shareText } from '../../../lib/games/quartiles/model/share.ts';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { quartilesBoardMessages } from '../../../lib/messages/en/quartiles/board.ts';
import { quartilesShareMessages } from '../../../lib/messages/en/quartiles/share.ts';
import { useApp } from '../../shared/context.ts';
import { ShareButton } from '../../shared/ShareButton.tsx';
import { siteOf } from '../../shared/site.ts';
import { useMessages } from '../../shared/use-messages.ts';
import type { Playing } from './playing.ts';

export function ShareResult({ quartiles, game, isMinor }: Playing & { isMinor?: boolean }): VNode {
  const t = useMessages(quartilesShareMessages);
  const { boardName } = useMessages(quartilesBoardMessages);
  const { host, embed, messages } = useApp();
  const { mode } = quartiles.selected.value;
  const day = dayShown(quartiles.selected.value);
  const name =
    mode === 'unlimited' && !embed.isSinglePuzzle
      ? t.unlimited
      : day
        ? t.daily(day)
        : boardName(game.title);
  const board = mode === 'practice' ? t.practice(name) : name;
  const title = `${BRAND.product} ${BRAND.games.quartiles} ${board}`;
  return (
    <ShareButton
      isMinor={isMinor}
      text={() => `${shareText(messages, title, game)}\n${siteOf(host)}`.trim()}
    />
  );
}
