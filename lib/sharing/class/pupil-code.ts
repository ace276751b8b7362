import * as v from 'valibot';
import type { Day } from '../../calendar/day.ts';
import { pack, unpack } from '../packed.ts';
import { SHELL_CODES, startOfShellCode, unwrapped } from '../shell-codes.ts';

/** `guesses` is 0 for a word that was not found. */
export type PupilDay = { day: Day; word: string; guesses: number; hinted: boolean };

/** What a pupil hands in. */
export type HandIn = { listId: string; title: string; name: string; days: PupilDay[] };

const MOST_BYTES = 40_000;
/** The latest so many days are handed in. */
const MOST_DAYS = 400;

/** The days since the one before, the word, the guesses, and a star for hints. */
const DAY = /^(\d{1,7})(\p{Ll}{3,12})([0-6])(\*?)$/u;

const Contents = v.pipe(
  v.string(),
  v.parseJson(),
  v.strictTuple([v.string(), v.string(), v.pipe(v.string(), v.minLength(1)), v.string()]),
);

/** @param days In order. */
export function pupilCode({ listId, title, name, days }: HandIn): string {
  const latest = days.slice(-MOST_DAYS);
  const written = latest.map(
    ({ day, word, guesses, hinted }, at) =>
      `${day - (latest[at - 1]?.day ?? 0)}${word}${guesses}${hinted ? '*' : ''}`,
  );
  return `${SHELL_CODES.pupil}1.${pack(JSON.stringify([listId, title, name, written.join(' ')]))}`;
}

function handInOf(payload: string, check: string): HandIn | undefined {
  const unpacked = unpack(payload, check, MOST_BYTES);
  const read = v.safeParse(Contents, typeof unpacked === 'object' && unpacked.text);
  if (!read.success) return;
  const [listId, title, name, written] = read.output;
  const days: PupilDay[] = [];
  for (const one of written.split(' ')) {
    const [, gap, word, guesses, star] = DAY.exec(one) ?? [];
    if (!word) return;
    days.push({
      day: (days.at(-1)?.day ?? 0) + Number(gap),
      word,
      guesses: Number(guesses),
      hinted: !!star,
    });
  }
  return { listId, title, name, days };
}

export type HandIns = {
  handIns: HandIn[];
  /** The lines, from 1, on which a code starts that cannot be read. */
  damagedOn: number[];
};

/** Every code in a text, among whatever else mail or a spreadsheet has put there. */
export function readHandIns(text: string): HandIns {
  const found: HandIns = { handIns: [], damagedOn: [] };
  const starts = new RegExp(startOfShellCode('pupil'), 'g');
  for (const { 0: start, 1: version, index } of text.matchAll(starts)) {
    const rest = unwrapped(text.slice(index + start.length, index + MOST_BYTES / 4));
    const [, payload = '', check = ''] = /^([\w-]*)\.([0-9a-z]{7})/.exec(rest) ?? [];
    const handIn = version === '1' && handInOf(payload, check);
    if (handIn) found.handIns.push(handIn);
    else found.damagedOn.push(text.slice(0, index).split('\n').length);
  }
  return found;
}
