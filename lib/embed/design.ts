import * as v from 'valibot';
import type { Day } from '../calendar/day.ts';
import { CONTROLS, type Control, type RawAttributes, usualControls } from './options.ts';
import { EMPTY_TABLE, WordTableSchema, withRows } from './word-table.ts';

const Texts = v.record(v.string(), v.string());

/** What a site's owner has chosen. An empty text leaves the choice to the game or its player. */
export const DesignSchema = v.strictObject({
  /** Players' progress goes by this, so it stays the same through every edit. */
  id: v.string(),
  /** The element's tag name, which decides the game. */
  tag: v.string(),
  /** By tag: the id of one of the game's kinds of own puzzle, or `ours`. */
  puzzles: Texts,
  /** What was typed or picked in the games' own fields, by name. */
  fields: Texts,
  /** A list, once it is more than the sample. */
  table: v.optional(WordTableSchema),
  /** When it was last edited, in seconds since 1970, or 0 if that is not known. */
  revision: v.number(),
  title: v.string(),
  mode: v.string(),
  theme: v.string(),
  isSaved: v.boolean(),
  /** Only those that the owner has switched from what is usual. */
  controls: v.record(v.string(), v.boolean()),
  /** By CSS property. */
  styles: Texts,
  /** Attributes that the form has no field for, such as where progress is kept. */
  others: Texts,
});

export type Design = v.InferOutput<typeof DesignSchema>;

/** An attribute's value, or `false` or nothing to leave it out. */
export type AttributeValues = Record<string, string | false | undefined>;

/** How a design becomes one game's element, and the other way round. */
export type SnippetRules = {
  tag: string;
  isSinglePuzzle(design: Design): boolean;
  isDailyList?(design: Design): boolean;
  attributesOf(design: Design, today: Day): AttributeValues;
  isFaulty(design: Design, today: Day): boolean;
  /** The design once its players may have it. Later edits then leave its past days alone. */
  handedOut?(design: Design, today: Day): Design;
  /** The design to try out today, where that differs. */
  previewOf?(design: Design, today: Day): Design | undefined;
  /** @throws OptionError */
  designFrom(
    attributes: RawAttributes,
  ): { puzzle: string } & Pick<Design, 'fields'> &
    Partial<Pick<Design, 'id' | 'table' | 'revision'>>;
};

export const storageKeyFor = (id: string): string => `tilebreak-${id}`;

export const blankDesign = (id: string, tag: string): Design => ({
  id,
  tag,
  puzzles: {},
  fields: {},
  revision: 0,
  title: '',
  mode: '',
  theme: '',
  isSaved: true,
  controls: {},
  styles: {},
  others: { 'storage-key': storageKeyFor(id) },
});

export const puzzleOf = ({ puzzles, tag }: Design): string => puzzles[tag] ?? 'ours';

export const usualControlsOf = (rules: SnippetRules, design: Design): Control[] =>
  usualControls(rules.isSinglePuzzle(design), rules.isDailyList?.(design));

export function controlsOf(rules: SnippetRules, design: Design): Control[] {
  const usual = usualControlsOf(rules, design);
  return CONTROLS.filter((control) => design.controls[control] ?? usual.includes(control));
}

/** The design with these controls on, as far as that differs from what is usual for it. */
export function withControls(
  rules: SnippetRules,
  design: Design,
  wanted: readonly Control[],
): Design {
  const [usual, shown] = [usualControlsOf(rules, design), controlsOf(rules, design)];
  const controls = { ...design.controls };
  for (const control of CONTROLS) {
    const isOn = wanted.includes(control);
    if (isOn === shown.includes(control)) continue;
    if (isOn === usual.includes(control)) delete controls[control];
    else controls[control] = isOn;
  }
  return { ...design, controls };
}

/** A game of its own with the same contents: no players, no progress and no past. */
export const copyOf = (
  { fields: { start, undated, ...fields }, table, ...design }: Design,
  id: string,
): Design => ({
  ...design,
  id,
  fields,
  table:
    table &&
    withRows(
      EMPTY_TABLE,
      table.rows.map(({ word, clue }) => ({ word, clue })),
    ),
  others: { 'storage-key': storageKeyFor(id) },
});
