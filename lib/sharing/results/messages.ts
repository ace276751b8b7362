import { parseString } from 'whatsapp-chat-parser';
import { BRAND } from '../../brand.ts';
import { plainText } from './text.ts';

export type Message = { name: string | undefined; text: string };

const TIME = '\\d{1,2}[:.]\\d\\d(?:[:.]\\d\\d)?(?: ?[ap]\\.? ?m\\.?)?';
const NAME = '(?<name>[^:]{1,60}?)';

/** The first line of a message, as a run of them is copied from a chat. */
const STAMPED_LINES = [
  // WhatsApp, whose copies have the time first or lack the year
  `\\[[^\\]]{0,30}${TIME}[^\\]]{0,30}\\] ${NAME}:(?<text>.*)`,
  // Telegram, and Slack with several messages
  `${NAME},? \\[[^\\]]{0,30}${TIME}\\]:?(?<text>.*)`,
  // Discord
  `${NAME} ?— ?.{0,30}${TIME}`,
  // Slack and Teams
  `(?<name>\\p{L}[\\p{L} .'’-]{0,40}?) \\d{1,2}:\\d\\d(?: ?[AP]M)?`,
].map((line) => new RegExp(`^${line}$`, 'iu'));

/** Where no line has a time, a name of a few words and a colon will do. */
const NAMED_LINE = /^(?<name>[\p{L}~+@][^\s:,!?]*(?: [^\s:,!?]+){0,3}):(?<text> .*|)$/u;

/** WhatsApp puts a tilde before someone who is not among the contacts. */
export const tidyName = (name: string): string =>
  name.replace(/\s+/g, ' ').replace(/^ ?~/, '').trim().normalize('NFC');

function copiedMessages(text: string, startsResult: (line: string) => boolean): Message[] {
  // Slack may put the time on a line of its own.
  const lines = text
    .replace(/\n ?(?=\d\d?:\d\d(?: [AP]M)?$)/gm, ' ')
    .split('\n')
    .map((line) => line.trim());
  const stampIn = (line: string): Record<string, string> | undefined =>
    STAMPED_LINES.map((pattern) => pattern.exec(line)?.groups).find(Boolean);
  const stamps = lines.map(stampIn);
  const hasStamps = stamps.some(Boolean);

  function namedAt(at: number): Record<string, string> | undefined {
    const named = NAMED_LINE.exec(lines[at] ?? '')?.groups;
    if (!named || startsResult(named.text ?? '')) return named;
    // Inside a result, as in “Guess 1: 2 present”, a colon follows no name.
    if (/\p{L} \d+ ?$/u.test(named.name ?? '')) return;
    const next = lines.slice(at + 1, at + 4).find(Boolean) ?? '';
    return startsResult(next) && !NAMED_LINE.test(next) ? named : undefined;
  }

  const isWhole = (message: string): boolean =>
    startsResult(message) && !message.includes(`${BRAND.product},`);

  const messages: Message[] = [{ name: undefined, text: '' }];
  for (const [at, line] of lines.entries()) {
    const start = hasStamps ? stamps[at] : namedAt(at);
    const last = messages.at(-1);
    if (start) messages.push({ name: tidyName(start.name ?? ''), text: start.text ?? '' });
    // With no times, nothing says that a second result is the same person's.
    else if (!hasStamps && last?.name && startsResult(line) && isWhole(last.text))
      messages.push({ name: undefined, text: line });
    else if (last) last.text += `\n${line}`;
  }
  return messages;
}

/** The start of a message in a WhatsApp export. */
const EXPORTED_LINE =
  /^\u200e?\[?\d{1,4}[-/.] ?\d{1,4}[-/.] ?\d{1,4}[,.]?\s\D{0,12}\d\d?[.:]\d\d/gm;

const PART_LENGTH = 20_000;

/** Cuts a chat between messages, so that a long one can be read a part at a time. */
export function* partsOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const from = start + PART_LENGTH;
    const ahead = text.slice(from, from + PART_LENGTH);
    const lineStart = ahead.indexOf('\n') + 1;
    const lines = ahead.slice(lineStart);
    const cut = [EXPORTED_LINE, /^.*(?:\d:\d\d|\p{L}: )/mu, /^\p{L}/mu]
      .map((pattern) => lines.search(pattern))
      .find((at) => at >= 0);
    const end = from + (cut === undefined ? ahead.length : lineStart + cut);
    yield text.slice(start, end);
    start = end;
  }
}

/** @param startsResult Whether a line has the start of a result in it. */
export function messagesIn(part: string, startsResult: (line: string) => boolean): Message[] {
  const text = plainText(part);
  const start = text.search(EXPORTED_LINE);
  const exported = start < 0 ? [] : parseString(text.slice(start), { daysFirst: true });
  return [
    ...copiedMessages(exported.length > 0 ? text.slice(0, start) : text, startsResult),
    ...exported.map(({ author, message }) => ({
      name: author ? tidyName(author) : undefined,
      text: message,
    })),
  ];
}
