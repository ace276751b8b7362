import type { VNode } from 'preact';
import { countsOf, type Game, PERFECT, rankOf } from '../../../lib/games/quartiles/rules/game.ts';
import { quartilesResultMessages } from '../../../lib/messages/en/quartiles/result.ts';
import { useMessages } from '../../shared/use-messages.ts';

/** What the tray says once the board is over. */
export function Ending({ game }: { game: Game }): VNode {
  const t = useMessages(quartilesResultMessages);
  return (
    <>
      <b>{rankOf(game) === PERFECT ? t.perfect : t.endedAt(rankOf(game))}</b>
      {t.found(...countsOf(game), game.hints.length)}
    </>
  );
}
