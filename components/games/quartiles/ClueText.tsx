import type { VNode } from 'preact';
import type { Clue } from '../../../lib/games/quartiles/rules/hints.ts';

export const AIMS = [
  ['quartile', 'A Quartile'],
  ['shorter', 'A shorter word'],
] as const;

export function ClueText({ clue: { word, tiles } }: { clue: Clue }): VNode {
  return (
    <>
      {word.length} letters
      {tiles.length > 0 && (
        <>
          , starts <b translate={false}>{tiles.join(' ').toUpperCase()}</b>
        </>
      )}
    </>
  );
}
