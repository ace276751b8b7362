import { checksum, fromBase64url, toBase64url } from './base64url.ts';
import { captionProblem } from './caption.ts';

// Browsers and Node have these, but this layer compiles without the types of either.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const MAX_LINK = 2000;

/** The prefix is that of the game. The body is letters, and the caption any text. */
export type CodeContents = { prefix: string; version: number; body: string; caption: string };

export type LinkProblem =
  'too-long' | 'not-a-code' | 'newer' | 'cut-short' | 'damaged' | 'caption-too-long';

export class LinkError extends Error {
  readonly problem: LinkProblem;

  constructor(problem: LinkProblem) {
    super(problem);
    this.problem = problem;
  }
}

/** The prefix, the version, the contents in base64url so that the answers do not show, and a checksum. */
export function writeCode({ prefix, version, body, caption }: CodeContents): string {
  const payload = toBase64url(new TextEncoder().encode(`${body}|${caption}`));
  return `${prefix}${version}.${payload}.${checksum(payload)}`;
}

function decode(payload: string): string {
  try {
    return new TextDecoder().decode(fromBase64url(payload));
  } catch {
    return '';
  }
}

type WithLinks = readonly { linkPrefix?: string; linkVersion?: number }[];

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
  const [, prefix, version = '', payload = '', check = ''] =
    code.match(`^${start}([\\w-]*)(?:\\.([0-9a-z]{0,7}))?`) ?? [];
  if (!prefix) throw new LinkError('not-a-code');
  const newest = games.find(({ linkPrefix }) => linkPrefix === prefix)?.linkVersion ?? 1;
  if (!/^[1-9]$/.test(version) || Number(version) > newest) throw new LinkError('newer');
  if (check.length < 7) throw new LinkError('cut-short');
  if (check !== checksum(payload)) throw new LinkError('damaged');

  const [body = '', ...rest] = decode(payload).split('|');
  const caption = rest.join('|');
  if (captionProblem(caption)) throw new LinkError('caption-too-long');
  return { prefix, version: Number(version), body, caption };
}
