import * as v from 'valibot';
import type { Day } from '../../../calendar/day.ts';
import { definePerBoard, SELECTION_FIELDS } from '../../../daily/device.ts';
import { Count, listOf, Time, textLike, wholeNumber } from '../../../storage/fields.ts';
import { defineScratch } from '../../../storage/kind.ts';
import { defineSetting } from '../../../storage/kinds/settings.ts';
import { BoardId, STORED_TILES, Tile } from './fields.ts';

const SelectionSchema = v.strictObject({
  ...SELECTION_FIELDS,
  mode: v.picklist(['daily', 'theme', 'made', 'unlimited', 'practice']),
  /** The kept board's id. For practice, that of the board that is replayed. */
  id: BoardId,
});

export type QuartilesSelection = v.InferOutput<typeof SelectionSchema>;
export type Mode = QuartilesSelection['mode'];
export const quartilesSelections = defineScratch('quartiles-place.1', SelectionSchema);

/** The day whose board is selected, if it is a daily, for real or as practice. */
export const dayShown = ({ mode, id }: QuartilesSelection): Day | undefined =>
  (mode === 'daily' || mode === 'practice') && /^\d+$/.test(id) ? Number(id) : undefined;

const tilePlaces = (fewest: number, most: number): v.GenericSchema<number[]> =>
  v.pipe(
    listOf(wholeNumber(0, STORED_TILES - 1), fewest, most),
    v.check((places) => new Set(places).size === places.length),
  );

/** The tiles' order and the tray. */
export const quartilesDrafts = definePerBoard(
  'quartiles-draft.1',
  v.strictObject({
    board: Count,
    order: tilePlaces(STORED_TILES, STORED_TILES),
    picked: tilePlaces(0, 4),
    pending: textLike(/^[a-z]{0,3}$/),
    touchedAt: Time,
  }),
);

const CreatorDraftSchema = v.strictObject({
  /** The cuts that were last chosen. They are kept as long as the words stay the same. */
  tiles: listOf(Tile, 0, STORED_TILES),
  words: listOf(v.string(), 5),
  title: v.string(),
});

/** What was last typed into the creator. */
export type CreatorDraft = v.InferOutput<typeof CreatorDraftSchema>;
export const creatorDraft = defineScratch('quartiles-creator.1', CreatorDraftSchema);

export const lockQuartiles = defineSetting('lockQuartiles', v.boolean(), true);
