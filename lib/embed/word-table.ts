import * as v from 'valibot';
import type { Choices } from './paste/entries.ts';
import type { PastedList } from './paste/index.ts';
import { hasQuestions, readPastedList } from './paste/index.ts';

const Texts = v.record(v.string(), v.string());

const RowSchema = v.strictObject({
  /** Tells the row from the others, through every edit. */
  key: v.number(),
  word: v.string(),
  clue: v.string(),
  /** The owner has asked to change this word on the days that had it too. */
  isCorrection: v.optional(v.boolean()),
});

export const WordTableSchema = v.strictObject({
  rows: v.array(RowSchema),
  /** No row has had this key or a higher one. */
  nextKey: v.number(),
  /** The last paste, while it can still be read in another way. Its rows have the keys from `firstKey` on. */
  paste: v.optional(v.strictObject({ text: v.string(), choices: Texts, firstKey: v.number() })),
  /** The element as its players may have it, and the key of each of its words. */
  handedOut: v.optional(v.strictObject({ attributes: Texts, keys: v.array(v.number()) })),
});

export type WordRow = v.InferOutput<typeof RowSchema>;

/** A list on the embed page. */
export type WordTable = v.InferOutput<typeof WordTableSchema>;

export const EMPTY_TABLE: WordTable = { rows: [], nextKey: 0 };

export const withRows = (
  table: WordTable,
  added: readonly Pick<WordRow, 'word' | 'clue'>[],
): WordTable => ({
  ...table,
  rows: [...table.rows, ...added.map((row, at) => ({ ...row, key: table.nextKey + at }))],
  nextKey: table.nextKey + added.length,
});

const readings = new WeakMap<object, PastedList>();

/** How the last paste was read. */
export function pasteIn({ paste }: WordTable): PastedList | undefined {
  if (paste && !readings.has(paste)) readings.set(paste, readPastedList(paste.text, paste.choices));
  return paste && readings.get(paste);
}

/** The last paste has no rows yet, since the owner has something to answer. */
export function isAsking(table: WordTable): boolean {
  const list = pasteIn(table);
  return !!list && hasQuestions(list);
}

/** The last paste's words that the list had before it. */
export function repeatsIn(table: WordTable): PastedList['entries'] {
  const earlier = table.rows.filter(({ key }) => key < (table.paste?.firstKey ?? 0));
  const had = new Set(earlier.map(({ word }) => word.toLowerCase()));
  return pasteIn(table)?.entries.filter(({ text }) => had.has(text.toLowerCase())) ?? [];
}

function withPasteRead(table: WordTable): WordTable {
  const repeats = new Set(table.paste?.choices.repeats ? repeatsIn(table) : []);
  const entries = isAsking(table)
    ? []
    : (pasteIn(table)?.entries ?? []).filter((one) => !repeats.has(one));
  return withRows(
    table,
    entries.map(({ text, clue }) => ({ word: text, clue })),
  );
}

export const withPaste = (table: WordTable, text: string): WordTable =>
  withPasteRead({ ...table, paste: { text, choices: {}, firstKey: table.nextKey } });

/** Reads the last paste again, in place of the rows that it gave. */
export function withChoices(table: WordTable, choices: Choices): WordTable {
  const { paste } = table;
  if (!paste) return table;
  const hasRows = !isAsking(table);
  return withPasteRead({
    ...table,
    rows: table.rows.filter(({ key }) => !hasRows || key < paste.firstKey),
    paste: { ...paste, choices: { ...paste.choices, ...choices }, firstKey: table.nextKey },
  });
}

/** From an edit on, the rows are the list, and the paste that gave them is not read again. */
export const withEditedRows = (table: WordTable, rows: WordRow[]): WordTable => ({
  ...table,
  rows,
  paste: isAsking(table) ? table.paste : undefined,
});
