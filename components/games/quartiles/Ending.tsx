import type { VNode } from 'preact';
import { countsOf, type Game, PERFECT, rankOf } from '../../../lib/games/quartiles/rules/game.ts';
import { rankName } from '../../../lib/games/quartiles/wording.ts';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';

/** What the tray says once the board is over. */
export function Ending({ game }: { game: Game }): VNode {
  const messages = useAllMessages();
  const t = useMessages('quartilesResult');
  return (
    <>
      <b>
        {rankOf(game) === PERFECT
          ? t.perfect
          : t.endedAt({ rank: rankName(messages, rankOf(game)) })}
      </b>
      {t.found({ ...countsOf(game), hints: game.hints.length })}
    </>
  );
}
