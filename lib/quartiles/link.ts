import { hash } from '../random/hash.ts';
import { TILE_COUNT } from './puzzle.ts';

// Browsers and Node have these, but this layer compiles without the types of either.
declare const btoa: (bytes: string) => string;
declare const atob: (base64: string) => string;
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

export const MAX_LINK = 2000;
export const MAX_TITLE = 140;

/** A board as it is shared. Its words are worked out by whoever opens it. */
export type SharedBoard = { tiles: string[]; title: string };

/** Its message is for the player, and says what is wrong. */
export class LinkError extends Error {}

const checksum = (payload: string): string => hash(payload).toString(36).padStart(7, '0');

/** `q1.`, the tiles and title in base64url so that the answers do not show, a dot, and a checksum. */
export function makeCode({ tiles, title }: SharedBoard): string {
  const bytes = new TextEncoder().encode(`${tiles.join(' ')}|${title}`);
  const payload = btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `q1.${payload}.${checksum(payload)}`;
}

function decode(payload: string): string {
  try {
    const bytes = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    return '';
  }
}

/**
 * Reads a code, alone or in a link, even if mail has broken it over lines or put marks around it.
 *
 * @throws LinkError
 */
export function parseLink(text: string): SharedBoard {
  if (text.length > MAX_LINK)
    throw new LinkError('This is over 2,000 characters, the limit for a link or code.');
  const code = text.replace(/[\s\u200b]/g, '').replace(/^.*(#|%23)/, '');
  const [, version, payload = '', check = ''] =
    /^\W*q(\d+)\.([\w-]*)(?:\.([0-9a-z]{0,7}))?/i.exec(code) ?? [];
  if (!version) throw new LinkError('This is not a link or a code for a board.');
  if (version !== '1')
    throw new LinkError('This link comes from a newer version. Update, then open it again.');
  if (check.length < 7)
    throw new LinkError('This link is cut short: its end is missing. Copy it again.');
  if (check !== checksum(payload))
    throw new LinkError('This link is damaged: a character in it was changed or lost.');

  const [letters = '', ...titleParts] = decode(payload).split('|');
  const tiles = letters.split(' ');
  const title = titleParts.join('|');
  if (tiles.length !== TILE_COUNT || !tiles.every((tile) => /^[a-z]{2,4}$/.test(tile))) {
    throw new LinkError('This link is damaged: a board needs 20 tiles of 2 to 4 letters.');
  }
  if ([...title].length > MAX_TITLE)
    throw new LinkError(`This board’s title is over ${MAX_TITLE} characters.`);
  return { tiles, title };
}
