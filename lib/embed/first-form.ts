import * as v from 'valibot';
import type { Design } from './design.ts';
import { DesignSchema } from './design.ts';
import type { WordTable } from './word-table.ts';
import { EMPTY_TABLE, isAsking, pasteIn, withChoices, withPaste } from './word-table.ts';

// Version 1 of the embed page's form kept a list as the text that was pasted.

const FirstDesign = v.omit(DesignSchema, ['table', 'revision']);

const FirstForm = v.strictObject({
  design: FirstDesign,
  /** The design as it was last copied or opened. */
  published: v.optional(FirstDesign),
  replaced: v.optional(FirstDesign),
});

export const FIRST_FORM_KEY = 'tilebreak-embed-form.1';

function withTable({
  fields: { list, ...fields },
  ...design
}: v.InferOutput<typeof FirstDesign>): Design {
  const table = list === undefined ? undefined : withChoices(withPaste(EMPTY_TABLE, list), fields);
  return { ...design, fields, revision: 0, table };
}

/** Version 1 read columns, labels and articles in another way, so only their link can tell what was played. */
function isReadAlike(table = EMPTY_TABLE): boolean {
  const { columns, withArticle, setAside = [] } = pasteIn(table) ?? {};
  return !isAsking(table) && !columns && !withArticle && setAside.every(({ line }) => line === 1);
}

/** Gives the rows that were handed out their keys again, so that they are known for the same. */
function asEditOf(given: WordTable, edited: WordTable): WordTable {
  const unmatched = [...given.rows];
  const rows = edited.rows.map((row) => {
    const at = unmatched.findIndex(({ word }) => word === row.word);
    return {
      ...row,
      key: at < 0 ? row.key + given.nextKey : (unmatched.splice(at, 1)[0]?.key ?? 0),
    };
  });
  const paste = isAsking(edited) ? edited.paste : undefined;
  return { rows, paste, nextKey: given.nextKey + edited.nextKey, handedOut: given.handedOut };
}

/**
 * @param handOut Gives a design as its players have it.
 * @throws if it is no form of version 1.
 */
export function fromFirstForm(
  stored: unknown,
  handOut: (design: Design) => Design,
): { design: Design; replaced?: Design } {
  const form = v.parse(FirstForm, stored);
  const design = withTable(form.design);
  const withPast = (one: Design): Design =>
    isReadAlike(one.table)
      ? handOut(one)
      : { ...one, fields: { ...one.fields, pastUnknown: 'on' } };
  const replaced = form.replaced && withPast(withTable(form.replaced));
  if (!form.published) return { design, replaced };
  const { table: given, fields } = withPast(withTable(form.published));
  return {
    design: given?.handedOut
      ? { ...design, table: design.table ? asEditOf(given, design.table) : given }
      : { ...design, fields: { ...design.fields, pastUnknown: fields.pastUnknown ?? '' } },
    replaced,
  };
}
