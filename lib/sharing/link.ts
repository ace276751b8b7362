import { TILE_COUNT } from '../games/quartiles/rules/puzzle.ts';
import { LinkError, readCode, writeCode } from './code.ts';

/** A Quartiles board as it is shared. Its words are worked out by whoever opens it. */
export type SharedBoard = { tiles: string[]; title: string };

/** It holds the word itself and not its place in a list, so it outlives any change to the lists. */
export type Challenge = { secret: string; clue: string };

export function makeCode(shared: SharedBoard | Challenge): string {
  return 'tiles' in shared
    ? writeCode({ kind: 'q', body: shared.tiles.join(' '), caption: shared.title })
    : writeCode({ kind: 'w', body: shared.secret, caption: shared.clue });
}

/** @throws LinkError */
export function parseLink(text: string): SharedBoard | Challenge {
  const { kind, body, caption } = readCode(text);
  if (kind === 'w') {
    if (/^[a-z]{4,8}$/.test(body)) return { secret: body, clue: caption };
    throw new LinkError('This link is damaged: a challenge needs a word of 4 to 8 letters.');
  }
  const tiles = body.split(' ');
  if (tiles.length === TILE_COUNT && tiles.every((tile) => /^[a-z]{2,4}$/.test(tile)))
    return { tiles, title: caption };
  throw new LinkError('This link is damaged: a board needs 20 tiles of 2 to 4 letters.');
}
