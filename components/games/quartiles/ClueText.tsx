import type { VNode } from 'preact';
import type { Aim, Clue } from '../../../lib/games/quartiles/rules/hints.ts';
import { isExtraFourTile, type Puzzle } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { ENGLISH } from '../../../lib/words/languages/english.ts';
import { useMessages } from '../../ui/use-messages.ts';

type Props = { aim: Aim; clue: Clue; game: Puzzle };

export function ClueText({ aim, clue: { word, tiles }, game }: Props): VNode {
  const t = useMessages('quartilesStatus');
  const values = {
    aim: t.aims[isExtraFourTile(word, game.tiles) ? 'other' : aim],
    length: word.length,
  };
  const start = (): VNode => <b translate={false}>{ENGLISH.display(tiles.join(' '))}</b>;
  return <>{tiles.length > 0 ? t.clueWithStart({ ...values, start }) : t.clue(values)}</>;
}
