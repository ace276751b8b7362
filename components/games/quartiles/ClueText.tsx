import type { VNode } from 'preact';
import type { Aim, Clue } from '../../../lib/games/quartiles/rules/hints.ts';
import { ENGLISH } from '../../../lib/languages/english.ts';
import { quartilesStatusMessages } from '../../../lib/messages/en/quartiles/status.ts';
import { useMessages } from '../../shared/use-messages.ts';

export function ClueText({ aim, clue: { word, tiles } }: { aim: Aim; clue: Clue }): VNode {
  const t = useMessages(quartilesStatusMessages);
  const start =
    tiles.length > 0 ? <b translate={false}>{ENGLISH.display(tiles.join(' '))}</b> : undefined;
  return <>{t.clue(t.aims[aim], word.length, start)}</>;
}
