import type { VNode } from 'preact';
import type { Aim, Clue } from '../../../lib/games/quartiles/rules/hints.ts';
import { isExtraFourTile, type Puzzle } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { ENGLISH } from '../../../lib/languages/english.ts';
import { quartilesStatusMessages } from '../../../lib/messages/en/quartiles/status.ts';
import { useMessages } from '../../shared/use-messages.ts';

type Props = { aim: Aim; clue: Clue; game: Puzzle };

export function ClueText({ aim, clue: { word, tiles }, game }: Props): VNode {
  const t = useMessages(quartilesStatusMessages);
  const start =
    tiles.length > 0 ? <b translate={false}>{ENGLISH.display(tiles.join(' '))}</b> : undefined;
  return (
    <>{t.clue(t.aims[isExtraFourTile(word, game.tiles) ? 'other' : aim], word.length, start)}</>
  );
}
