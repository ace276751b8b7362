import type { Day } from '../../../calendar/day.ts';
import { type Design, pastedListIn } from '../../../embed/design.ts';
import type { PastedList } from '../../../embed/pasted-list.ts';
import { createSchedule, type Schedule, WEEKDAYS } from '../../../embed/schedule.ts';
import { type CaptionProblem, captionProblem } from '../../../sharing/caption.ts';
import { languageOf } from '../../../words/languages/index.ts';
import type { WordProblem } from '../../../words/languages/typed.ts';
import { MOST_WORDS, ownWordIn, ownWordProblem } from './own-words.ts';
import { listTextIn } from './samples.ts';
import { dayIn, daysOffText, readDaysOff } from './schedule-options.ts';

export type RowProblem =
  WordProblem | ({ code: 'long-clue' } & CaptionProblem) | { code: 'second-clue'; line: number };

export type ListRow = {
  line: number;
  text: string;
  word: string;
  clue: string;
  problem?: RowProblem;
};

/** A list on the embed page, as it is understood. */
export type ListDesign = PastedList & {
  rows: ListRow[];
  clues: Map<string, string>;
  /** What is wrong with the list as a whole. */
  faults: ('empty' | 'too-many' | 'bad-start')[];
};

function read(fields: Design['fields']): ListDesign {
  const list = pastedListIn(fields, listTextIn(fields));
  const language = languageOf(fields.language);
  const isTooMany = list.entries.length > MOST_WORDS;
  const withClue = new Map<string, ListRow>();
  const rows = (isTooMany ? [] : list.entries).map(({ line, text, clue: typed }) => {
    const word = ownWordIn(language, text);
    // Spelling lists often come with a sentence that uses the word.
    const clue = typed.replace(/[\p{L}\p{M}'’-]+/gu, (other) =>
      ownWordIn(language, other) === word ? '___' : other,
    );
    const [excess, first] = [captionProblem(clue), withClue.get(word)];
    const row: ListRow = { line, text, word, clue, problem: ownWordProblem(language, word) };
    if (excess) row.problem ??= { code: 'long-clue', ...excess };
    if (clue && first && first.clue !== clue)
      row.problem ??= { code: 'second-clue', line: first.line };
    if (clue && !first) withClue.set(word, row);
    return row;
  });
  const faults: ListDesign['faults'] = [];
  if (list.entries.length + list.questions.length === 0) faults.push('empty');
  if (isTooMany) faults.push('too-many');
  if (fields.start && dayIn(fields.start) === undefined) faults.push('bad-start');
  return {
    ...list,
    rows,
    faults,
    clues: new Map([...withClue].map(([word, { clue }]) => [word, clue])),
  };
}

/** A list may be long, and several parts of the page ask for it. */
const known = new WeakMap<Design['fields'], ListDesign>();

export function listDesignOf({ fields }: Design): ListDesign {
  const list = known.get(fields) ?? read(fields);
  known.set(fields, list);
  return list;
}

export function scheduleOf(design: Design, today: Day): Schedule {
  const { start = '', days, ends, daysOff } = design.fields;
  return createSchedule(
    dayIn(start) ?? today,
    days ? WEEKDAYS.filter((name) => days.includes(name)) : WEEKDAYS,
    ends ? Math.max(1, listDesignOf(design).rows.length) : Infinity,
    readDaysOff(daysOff),
  );
}

/**
 * The days off that keep an edit from putting words on past days that had none, such as those since
 * the list ended. Its players would have missed them all.
 */
export function daysOffSince(published: Design, design: Design, today: Day): string {
  const [before, now] = [
    scheduleOf(published, today),
    scheduleOf({ ...design, fields: { ...design.fields, ends: '' } }, today),
  ];
  const days = readDaysOff(design.fields.daysOff);
  for (let day = Math.max(before.firstDay, 1); day < today; day++)
    if (now.has(day) && !before.has(day)) days.push(day);
  return daysOffText(days.sort((a, b) => a - b));
}

/** The word that the list has on a day, if it has one. */
export function wordOfDay(design: Design, today: Day): string | undefined {
  const [{ rows }, schedule] = [listDesignOf(design), scheduleOf(design, today)];
  return schedule.has(today) ? rows[(schedule.numberOf(today) - 1) % rows.length]?.word : undefined;
}
