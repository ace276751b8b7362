import { BRAND } from '../../brand.ts';
import type { Steps } from '../../steps.ts';
import { type Message, messagesIn, partsOf } from './messages.ts';
import type { ResultFormat, SharedResult } from './result.ts';

export const MOST_MEGABYTES = 20;
export const MOST_PEOPLE = 200;

/** No result with its grid is longer. */
const LONGEST_RESULT = 1500;

export type ChatProblem = 'too-large' | 'too-many-people' | 'no-chat-in-zip' | 'not-text';

const FOR_PROGRAMS: Partial<Record<ChatProblem, string>> = {
  'too-large': `text is over ${MOST_MEGABYTES} MB.`,
  'too-many-people': `text has the results of over ${MOST_PEOPLE} people.`,
};

export class ChatError extends RangeError {
  readonly problem: ChatProblem;

  constructor(problem: ChatProblem) {
    super(FOR_PROGRAMS[problem] ?? problem);
    this.problem = problem;
  }
}

export type ChatResults = {
  results: SharedResult[];
  names: Set<string>;
  /** The first line of each that looks like a result and is none. */
  unreadable: string[];
};

/**
 * A game's name after the product's, or before a number. One after a quotation mark is in a reply to
 * a result. The names hold only letters, so they need no escaping.
 */
const patternOf = (formats: readonly ResultFormat[]): string =>
  `(?<![\\p{L}/“„«]|[“„«] ?${BRAND.product} )(${BRAND.product} )?(${formats.flatMap(({ names }) => names).join('|')})` +
  `(?:(?<=${BRAND.product} \\p{L}+)(?= )|(?= (?:[A-Z]{2} )?(?:[#\\d(]|n°)))`;

function readMessage(
  { name, text }: Message,
  formats: readonly ResultFormat[],
  starts: RegExp,
  found: ChatResults,
): void {
  const matches = [...text.matchAll(starts)];
  const signedAt = matches.length > 0 ? text.indexOf(BRAND.product) : -1;
  for (const [at, { 1: product = '', 2: game = '', index }] of matches.entries()) {
    const end = Math.min(matches[at + 1]?.index ?? Infinity, index + LONGEST_RESULT);
    const own = text.slice(index + product.length, end);
    const read = formats
      .find(({ names }) => names.includes(game))
      ?.read(own, { isSigned: !!product, isUnderSignature: signedAt >= 0 && signedAt <= index });
    if (read === 'unreadable') found.unreadable.push(own.split('\n', 1).join().slice(0, 60));
    else if (read) found.results.push({ name: name || undefined, ...read });
  }
}

/**
 * The results in a chat, in its order. Nothing else of the chat is given back.
 *
 * @throws ChatError
 */
export function* readChat(
  text: string,
  formats: readonly ResultFormat[],
  onProgress?: (share: number) => void,
): Steps<ChatResults> {
  if (text.length > MOST_MEGABYTES * 1e6) throw new ChatError('too-large');
  const starts = new RegExp(patternOf(formats), 'gu');
  const startsResult = (line: string): boolean => line.search(starts) >= 0;
  const found: ChatResults = { results: [], names: new Set(), unreadable: [] };
  const { names } = found;
  let done = 0;
  for (const part of partsOf(text)) {
    const before = found.results.length;
    for (const message of messagesIn(part, startsResult))
      readMessage(message, formats, starts, found);
    for (const { name } of found.results.slice(before)) if (name) names.add(name);
    if (names.size > MOST_PEOPLE) throw new ChatError('too-many-people');
    done += part.length;
    onProgress?.(done / text.length);
    yield;
  }
  return found;
}
