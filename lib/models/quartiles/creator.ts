import { computed } from '@preact/signals';
import { QUARTILES } from '../../quartiles/puzzle.ts';
import { type CreatorDraft, creatorDraft } from '../../storage/records/quartiles.ts';
import type { Ledger } from '../ledger.ts';
import type { Choice } from '../settings.ts';

export const BLANK_DRAFT: CreatorDraft = { words: Array(QUARTILES).fill(''), title: '', tiles: [] };

/** The creator's fields, saved as they are typed, since a popup can close at any moment. */
export const draftIn = ({ records, save }: Ledger): Choice<CreatorDraft> => ({
  current: computed(() => creatorDraft.read(records.value) ?? BLANK_DRAFT),
  set: (draft) => save(creatorDraft.entry(draft)),
});
