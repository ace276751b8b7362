import { hash } from '../random/hash.ts';

// Browsers and Node have these, but this layer compiles without the types of either.
declare const btoa: (bytes: string) => string;
declare const atob: (base64: string) => string;
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const MAX_LINK = 2000;
/** The most characters in a board's title or a challenge's clue. */
const MAX_CAPTION = 140;

/** `q` is a Quartiles board and `w` a Wordle challenge. The body is letters, and the caption any text. */
export type Contents = { kind: string; body: string; caption: string };

/** Its message is for the player, and says what is wrong. */
export class LinkError extends Error {}

const checksum = (payload: string): string => hash(payload).toString(36).padStart(7, '0');

/** The kind, version 1, the contents in base64url so that the answers do not show, and a checksum. */
export function writeCode({ kind, body, caption }: Contents): string {
  const bytes = new TextEncoder().encode(`${body}|${caption}`);
  const payload = btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${kind}1.${payload}.${checksum(payload)}`;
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
 * Reads a code, alone, in a link or in a sentence, even if mail has broken it over lines.
 *
 * @throws LinkError
 */
export function readCode(text: string): Contents {
  if (text.length > MAX_LINK)
    throw new LinkError('This is over 2,000 characters, the limit for a link or code.');
  const tail = text.replace(/^.*(?:#|%23)(?=[qw]\d+\.)/s, '');
  const code = tail.slice(Math.max(0, tail.search(/\b[qw]\d+\./))).replace(/[\s\u200b]/g, '');
  const [, kind, version, payload = '', check = ''] =
    /^([qw])(\d+)\.([\w-]*)(?:\.([0-9a-z]{0,7}))?/.exec(code) ?? [];
  if (!kind) throw new LinkError('This is not a link or a code for a board or a challenge.');
  if (version !== '1')
    throw new LinkError('This link comes from a newer version. Update, then open it again.');
  if (check.length < 7)
    throw new LinkError('This link is cut short: its end is missing. Copy it again.');
  if (check !== checksum(payload))
    throw new LinkError('This link is damaged: a character in it was changed or lost.');

  const [body = '', ...rest] = decode(payload).split('|');
  const caption = rest.join('|');
  if (captionProblem(caption))
    throw new LinkError(`This link’s title or clue is over ${MAX_CAPTION} characters.`);
  return { kind, body, caption };
}

export function captionProblem(caption: string): string | undefined {
  const extra = [...caption].length - MAX_CAPTION;
  return extra > 0 ? `The limit is ${MAX_CAPTION} characters. This has ${extra} more.` : undefined;
}
