import { parseString } from 'whatsapp-chat-parser';
import { BRAND } from '../../brand.ts';
import { plainText } from './text.ts';

export type Message = { name: string | undefined; text: string };

const TIME = '\\d{1,2}[:.]\\d\\d(?:[:.]\\d\\d)?(?: ?[ap]\\.? ?m\\.?| Uhr)?';
const NAME = '(?<name>[^:]{1,60}?)';

/** WhatsApp's copies have the time first or lack the year, and so has Discord's compact view. */
const AFTER_TIME = new RegExp(`^\\[[^\\]]{0,30}${TIME}[^\\]]{0,30}\\] ?${NAME}:(?<text>.*)$`, 'iu');

/** The first line of a message, as a run of them is copied. One paste has one kind. */
const STAMPED_LINES = [
  AFTER_TIME,
  // Telegram, and Slack once `withSlackStamps` has been over it
  new RegExp(`^${NAME},? \\[[^\\]]{0,30}${TIME}\\]:?(?<text>.*)$`, 'iu'),
  // Discord
  new RegExp(`^${NAME} ?— ?.{0,30}${TIME}$`, 'iu'),
  // Teams
  /^(?!Today|Yesterday|\w+day )(?<name>\p{Lu}\S*(?: \p{Lu}\S*){0,2}) \d\d?:\d\d [AP]M$/u,
  // Mail
  /^(?:From|De|Von|Da|Van) ?: "?(?<name>[^<"]{1,60}?)"?(?: <.*>)?$/u,
];

/** Slack sets the time apart by two spaces or an indent, and Discord may put its dash on a line of its own. */
const withSlackStamps = (text: string): string =>
  text
    .replace(
      new RegExp(
        `(?:\\s+:\\w+:)?(?:\\r?\\n)?[ \\u00a0]{2,}(?:\\p{L}+ at )?(${TIME})(?=\\r?$)`,
        'gimu',
      ),
      ' [$1]',
    )
    .replace(/\r?\n ?— ?\r?\n/g, ' — ');

/** Where no line has a time, a name of a few words and a colon will do. */
const NAMED_LINE = /^(?:> )?(?<name>[\p{L}~+@][^\s:,!?]*(?: [^\s:,!?]+){0,3}):(?<text> .*|)$/u;

/** WhatsApp puts a tilde before someone who is not among the contacts. */
export const tidyName = (name: string): string =>
  name.replace(/\s+/g, ' ').replace(/^ ?~/, '').trim().normalize('NFC');

function copiedMessages(text: string, startsResult: (line: string) => boolean): Message[] {
  const lines = text.split('\n').map((line) => line.trim());
  const [stamps = []] = STAMPED_LINES.map((pattern) =>
    lines.map((line) => pattern.exec(line)?.groups),
  ).sort((a, b) => b.filter(Boolean).length - a.filter(Boolean).length);
  const hasStamps = stamps.some(Boolean);

  function namedAt(at: number): Record<string, string> | undefined {
    const named = NAMED_LINE.exec(lines[at] ?? '')?.groups;
    if (!named || startsResult(named.text ?? '')) return named;
    // Inside a result, as in “Guess 1: 2 present”, a colon follows no name.
    if (/\p{L} \d+ ?$/u.test(named.name ?? '')) return;
    const next = lines
      .slice(at + 1, at + 6)
      .find((line) => startsResult(line) || NAMED_LINE.test(line));
    return next && !NAMED_LINE.test(next) ? named : undefined;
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
  /^\u200e?\[?\d{1,4}[-/.] ?\d{1,4}[-/.] ?\d{1,4}[,.]?\s\D{0,12}\d\d?(?:[.:]| h )\d\d/gm;

/** The library knows AM and PM, and not “da manhã” or “8 h 14”. */
const withPlainTimes = (text: string): string =>
  text.replace(
    /^(\[?[\d/. -]{6,14},? \D{0,12}\d\d?)(?:[.:]| h )(\d\d(?:[.:]\d\d)?)(?: [^\d\n\]-]{1,20}?)?(?= - |\])/gm,
    '$1:$2',
  );

const PART_LENGTH = 20_000;

/** Cuts a chat between messages, so that a long one can be read a part at a time. */
export function* partsOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const from = start + PART_LENGTH;
    const ahead = text.slice(from, from + PART_LENGTH);
    const lineStart = ahead.indexOf('\n') + 1;
    const lines = ahead.slice(lineStart);
    const cut = [EXPORTED_LINE, /^.+\n +\d\d?:\d\d/m, /^.{0,80}(?:\d:\d\d|\p{L}: )/mu, /^\p{L}/mu]
      .map((pattern) => lines.search(pattern))
      .find((at) => at >= 0);
    const end = from + (cut === undefined ? ahead.length : lineStart + cut);
    yield text.slice(start, end);
    start = end;
  }
}

/** @param startsResult Whether a line has the start of a result in it. */
export function messagesIn(part: string, startsResult: (line: string) => boolean): Message[] {
  const text = plainText(withSlackStamps(part));
  const start = text.search(EXPORTED_LINE);
  const exported =
    start < 0 ? [] : parseString(withPlainTimes(text.slice(start)), { daysFirst: true });
  return [
    ...copiedMessages(exported.length > 0 ? text.slice(0, start) : text, startsResult),
    ...exported.flatMap(({ author, message }) =>
      // Someone may have pasted other people's messages into theirs.
      message.split(/^(?=\[)/m).map((piece) => {
        const name = AFTER_TIME.exec(piece.split('\n', 1).join())?.groups?.name ?? author;
        return { name: name ? tidyName(name) : undefined, text: piece };
      }),
    ),
  ];
}
