import { computed } from '@preact/signals';
import type { RecordStore } from '../../../models/record-store/index.ts';
import type { Choice } from '../../../models/settings.ts';
import { type CreatorDraft, creatorDraft } from '../records/device.ts';
import { QUARTILES } from '../rules/puzzle.ts';

export const BLANK_DRAFT: CreatorDraft = { words: Array(QUARTILES).fill(''), title: '', tiles: [] };

/** The creator's fields, saved as they are typed, since a popup can close at any moment. */
export const draftIn = ({ records, save }: RecordStore): Choice<CreatorDraft> => ({
  current: computed(() => creatorDraft.read(records.value) ?? BLANK_DRAFT),
  set: (draft) => save(creatorDraft.entry(draft)),
});
