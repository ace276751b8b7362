import { hash } from '../random/hash.ts';

// Browsers and Node have these, but this layer compiles without the types of either.
declare const btoa: (bytes: string) => string;
declare const atob: (base64: string) => string;
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const MAX_LINK = 2000;
/** The most characters in a board's title or a challenge's clue. */
const MAX_CAPTION = 140;

/** The prefix is that of the game. The body is letters, and the caption any text. */
export type CodeContents = { prefix: string; body: string; caption: string };

export type LinkProblem =
  'too-long' | 'not-a-code' | 'newer' | 'cut-short' | 'damaged' | 'caption-too-long';

export class LinkError extends Error {
  readonly problem: LinkProblem;

  constructor(problem: LinkProblem) {
    super(problem);
    this.problem = problem;
  }
}

const checksum = (payload: string): string => hash(payload).toString(36).padStart(7, '0');

/** The prefix, version 1, the contents in base64url so that the answers do not show, and a checksum. */
export function writeCode({ prefix, body, caption }: CodeContents): string {
  const bytes = new TextEncoder().encode(`${body}|${caption}`);
  const payload = btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${prefix}1.${payload}.${checksum(payload)}`;
}

function decode(payload: string): string {
  try {
    const bytes = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    return '';
  }
}

type WithLinks = readonly { linkPrefix?: string }[];

/** The pattern of the start of a code of any of these games, up to its first dot. */
const startOfCode = (games: WithLinks): string =>
  `([${games.map(({ linkPrefix = '' }) => linkPrefix).join('')}])(\\d+)\\.`;

/** Whether a text is meant as a code or a link, sound or not. */
export const isCodeOrLink = (games: WithLinks, text: string): boolean =>
  new RegExp(`(^|#|%23)${startOfCode(games)}`).test(text.trim());

/** Whether a text has what looks like a code anywhere in it. */
export const hasCode = (games: WithLinks, text: string): boolean =>
  new RegExp(`(\\b|%23)${startOfCode(games)}[\\w-]{4}`).test(text);

/**
 * Reads a code of one of these games: alone, in a link or in a sentence, and even if mail has
 * broken it over lines.
 *
 * @throws LinkError
 */
export function readCode(games: WithLinks, text: string): CodeContents {
  if (text.length > MAX_LINK) throw new LinkError('too-long');
  const start = startOfCode(games);
  const tail = text.replace(new RegExp(`^.*(?:#|%23)(?=${start})`, 's'), '');
  const code = tail.slice(Math.max(0, tail.search(`\\b${start}`))).replace(/[\s\u200b]/g, '');
  const [, prefix, version, payload = '', check = ''] =
    code.match(`^${start}([\\w-]*)(?:\\.([0-9a-z]{0,7}))?`) ?? [];
  if (!prefix) throw new LinkError('not-a-code');
  if (version !== '1') throw new LinkError('newer');
  if (check.length < 7) throw new LinkError('cut-short');
  if (check !== checksum(payload)) throw new LinkError('damaged');

  const [body = '', ...rest] = decode(payload).split('|');
  const caption = rest.join('|');
  if (captionProblem(caption)) throw new LinkError('caption-too-long');
  return { prefix, body, caption };
}

export type CaptionProblem = { limit: number; extra: number };

export function captionProblem(caption: string): CaptionProblem | undefined {
  const extra = [...caption].length - MAX_CAPTION;
  return extra > 0 ? { limit: MAX_CAPTION, extra } : undefined;
}
