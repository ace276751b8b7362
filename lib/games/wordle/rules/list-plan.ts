import type { Day } from '../../../calendar/day.ts';
import { countEach } from '../../../count-each.ts';
import type { Design } from '../../../embed/design.ts';
import { bareWord } from '../../../embed/list-words.ts';
import type { WordRow, WordTable } from '../../../embed/word-table.ts';
import { EMPTY_TABLE, isAsking, withRows } from '../../../embed/word-table.ts';
import type { CaptionProblem } from '../../../sharing/caption.ts';
import { captionProblem } from '../../../sharing/caption.ts';
import { languageOf } from '../../../words/languages/index.ts';
import type { Language } from '../../../words/languages/language.ts';
import type { WordProblem } from '../../../words/languages/typed.ts';
import { firstNonLetter, plainWord } from '../../../words/languages/typed.ts';
import { clueWithout } from './clue.ts';
import type { OwnWords } from './own-words.ts';
import { MOST_WORDS, ownWordProblem, readOwnWords } from './own-words.ts';
import { sampleRowsIn } from './samples.ts';
import type { Dailies, DailyOrder } from './schedule-options.ts';
import { dailiesOf, dayIn, readDaysOff, weekdaysIn } from './schedule-options.ts';

export type RowProblem =
  WordProblem | ({ code: 'long-clue' } & CaptionProblem) | { code: 'second-clue'; row: number };

export type PlannedRow = WordRow & {
  /** The word as it is played. It is empty in a blank row, which has no day. */
  plain: string;
  /** The clue as it is shown. */
  blanked: string;
  problem?: RowProblem;
  /** The last day on which players had it. Its word can then only be corrected. */
  playedOn?: Day;
  /** Its day in this pass of the list is over, so it keeps its place. */
  isBehind: boolean;
  nextOn?: Day;
};

export type ListFault = 'empty' | 'too-many' | 'bad-start' | 'bad-days-off' | 'past-letters';

/** A list on the embed page, with the day of each word. */
export type ListPlan = {
  rows: PlannedRow[];
  /** The rows that are not blank. */
  listed: PlannedRow[];
  order: DailyOrder;
  dailies: Dailies;
  /** The list as it was handed out. */
  given: OwnWords | undefined;
  /** That has had a word on a day that is over. */
  hasPast: boolean;
  /** What is wrong with the list as a whole. */
  faults: ListFault[];
};

export const tableOf = ({ table, fields }: Design): WordTable =>
  table ?? withRows(EMPTY_TABLE, sampleRowsIn(fields));

/** A word as the element gets it, with its accents and hyphens. */
export const spellingOf = ({ word }: WordRow): string =>
  bareWord(word.replace(/\s/g, '')).toLowerCase();

function checked(language: Language, rows: readonly WordRow[]): PlannedRow[] {
  const withClue = new Map<string, { row: number; blanked: string }>();
  return rows.map((row, at) => {
    const plain = plainWord(language, spellingOf(row));
    const blanked = clueWithout(language, plain, row.clue);
    const [excess, first] = [captionProblem(blanked), withClue.get(plain)];
    if (blanked && !first) withClue.set(plain, { row: at + 1, blanked });
    let problem: RowProblem | undefined =
      row.word.trim() || blanked ? ownWordProblem(language, plain) : undefined;
    if (excess) problem ??= { code: 'long-clue', ...excess };
    if (blanked && first && first.blanked !== blanked)
      problem ??= { code: 'second-clue', row: first.row };
    return { ...row, plain, blanked, problem, isBehind: false };
  });
}

const pastOf = ({ schedule, wordOn }: Dailies, start: Day, today: Day): DailyOrder['past'] =>
  Array.from({ length: Math.max(0, today - start) }, (_, at) =>
    schedule.has(start + at) ? wordOn(start + at) : undefined,
  );

type Placed = { rows: PlannedRow[]; order: DailyOrder };

/** Keeps the days before today as they were handed out, and goes on from today with the other words. */
function afterPast(
  rows: PlannedRow[],
  keys: number[],
  given: OwnWords,
  wanted: DailyOrder,
  today: Day,
): Placed {
  const { start } = given.order;
  const past = pastOf(given, start, today);
  const lastDays = new Map(past.map((word, at) => [word, start + at]));
  const played = given.playedBefore(today);
  const [dealt, listedBefore] = [countEach(past), countEach(given.words)];
  // A list may have a word twice, and has then not started over at the second.
  const isDealt = (word: string): boolean =>
    (dealt.get(word) ?? 0) >= (listedBefore.get(word) ?? 0);
  const hasStartedOver = !given.order.ends && given.words.slice(played).every(isDealt);
  const indexes = new Map(keys.map((key, at) => [key, at]));
  const corrected = new Map<string | undefined, string>();

  const marked = rows.map((row) => {
    const index = indexes.get(row.key) ?? -1;
    const word = given.words[index];
    const isKept = word && (row.isCorrection || spellingOf(row) === given.spellings[index]);
    if (!isKept || (index >= played && !hasStartedOver)) return row;
    if (row.isCorrection && row.plain) corrected.set(word, row.plain);
    return { ...row, playedOn: lastDays.get(word), isBehind: index < played };
  });
  const ordered = marked.toSorted((a, b) => Number(b.isBehind) - Number(a.isBehind));
  const listed = ordered.filter(({ plain }) => plain);
  const isNew = ({ isBehind, playedOn }: PlannedRow): boolean =>
    !isBehind && playedOn === undefined;
  // In a list that has started over, new words come before the repeats.
  const next =
    hasStartedOver && listed.some(isNew)
      ? listed.findIndex(isNew)
      : listed.filter(({ isBehind }) => isBehind).length;
  const exact = { ...wanted, start, next, past: past.map((word) => corrected.get(word) ?? word) };

  // The element gets no more of the past than it needs to say the same.
  const words = listed.map(({ plain }) => plain);
  const place = (count: number): number => (wanted.ends ? count : count % words.length);
  function saysTheSame(order: DailyOrder): boolean {
    const dailies = dailiesOf(order, words);
    return (
      order.next <= words.length - Number(!order.past.some(Boolean)) &&
      place(dailies.playedBefore(today)) === place(next) &&
      pastOf(dailies, start, today).every((word, at) => word === exact.past[at])
    );
  }
  const shorter = [
    { past: [], next: 0 },
    { past: given.order.past, next: given.order.next },
  ];
  const order = shorter.map((part) => ({ ...exact, ...part })).find(saysTheSame) ?? exact;
  return { rows: ordered, order };
}

function daysOffIn(text: string | undefined): Day[] | undefined {
  try {
    return readDaysOff(text);
  } catch {
    return undefined;
  }
}

const givenLists = new WeakMap<object, OwnWords>();

function givenIn({ handedOut }: WordTable): OwnWords | undefined {
  if (handedOut && !givenLists.has(handedOut))
    givenLists.set(handedOut, readOwnWords(handedOut.attributes));
  return handedOut && givenLists.get(handedOut);
}

function plan(design: Design, today: Day): ListPlan {
  const { fields } = design;
  const [table, language] = [tableOf(design), languageOf(fields.language)];
  const [start, daysOff, given] = [
    dayIn(fields.start ?? ''),
    daysOffIn(fields.daysOff),
    givenIn(table),
  ];
  const wanted: DailyOrder = {
    start: start ?? today,
    past: [],
    next: 0,
    weekdays: weekdaysIn(fields.days),
    daysOff: daysOff ?? [],
    ends: !!fields.ends,
  };
  const hasPast = !!given && given.schedule.firstDay < today;
  const all = checked(language, table.rows);
  // One that was handed out and has not begun may be moved, but not onto days that are over.
  const isMovedBack = given && dailiesOf(wanted, ['']).schedule.firstDay < today;
  const { rows, order } = hasPast
    ? afterPast(all, table.handedOut?.keys ?? [], given, wanted, today)
    : { rows: all, order: isMovedBack ? { ...wanted, start: today } : wanted };

  const listed = rows.filter(({ plain }) => plain);
  const dailies = dailiesOf(
    order,
    listed.map(({ plain }) => plain),
  );
  const played = dailies.playedBefore(today);
  const before = Math.max(0, dailies.schedule.numberOf(today - 1));
  for (const [at, row] of listed.entries()) {
    const wait = at >= played ? at - played : at - played + listed.length;
    if (at >= played || !order.ends) row.nextOn = dailies.schedule.dayOf(before + wait + 1);
    // Before a list is handed out, its first day may be one that is over.
    else if (!hasPast) row.nextOn = dailies.schedule.dayOf(at + 1);
  }

  const faults: [ListFault, unknown][] = [
    ['empty', listed.length === 0 && !isAsking(table)],
    ['too-many', listed.length > MOST_WORDS || order.past.length > MOST_WORDS],
    ['bad-start', fields.start && start === undefined],
    ['bad-days-off', !daysOff],
    [
      'past-letters',
      hasPast &&
        pastOf(given, given.order.start, today).some(
          (word) => word && firstNonLetter(language, word),
        ),
    ],
  ];
  return {
    rows,
    listed,
    order,
    dailies,
    given,
    hasPast,
    faults: faults.flatMap(([fault, isSo]) => (isSo ? fault : [])),
  };
}

/** A list may be long, and several parts of the page ask for its plan. */
const plans = new WeakMap<Design, { today: Day; plan: ListPlan }>();

export function planOf(design: Design, today: Day): ListPlan {
  const known = plans.get(design);
  const made = known?.today === today ? known.plan : plan(design, today);
  plans.set(design, { today, plan: made });
  return made;
}
