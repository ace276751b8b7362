import { BRAND } from '../../../lib/brand.ts';
import type { Playing } from '../../../lib/games/quartiles/model/play.ts';
import { shareText } from '../../../lib/games/quartiles/model/share.ts';
import { dayShown } from '../../../lib/games/quartiles/records/device.ts';
import { sharesInWords } from '../../../lib/models/flags.ts';
import { useApp } from '../../app/context.ts';

/** The board's result as text to share. */
export function useSharedResult({ quartiles, game }: Playing): () => string {
  const app = useApp();
  const { embed, messages } = app;
  const t = messages('quartilesShare');
  const { mode } = quartiles.selected.value;
  const day = dayShown(quartiles.selected.value);
  const named = day
    ? t.daily({ number: day })
    : (game.title ?? messages('quartilesBoard').customBoard);
  const name = mode === 'unlimited' && !embed.isSinglePuzzle ? t.unlimited : named;
  const board = mode === 'practice' ? t.practice({ board: name }) : name;
  return () =>
    shareText(
      messages,
      `${BRAND.product} ${BRAND.games.quartiles} ${board}`,
      game,
      sharesInWords(app),
    );
}
