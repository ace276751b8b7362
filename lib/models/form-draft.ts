import { computed } from '@preact/signals';
import { formDrafts } from '../storage/kinds/device.ts';
import type { RecordStore } from './record-store/index.ts';
import type { Choice } from './settings.ts';

export type FormDraft = Choice<Record<string, string>>;

/** A longer text was pasted, so the player has it elsewhere. */
const LONGEST_KEPT = 20_000;

/** A form's fields, saved as they are typed, since a dialog or a popup can close at any moment. */
export const formDraftOf = ({ records, save }: RecordStore, name: string): FormDraft => ({
  current: computed(() => formDrafts.read(records.value, name) ?? {}),
  set(fields) {
    const kept = Object.entries(fields).filter(([, text]) => text.length <= LONGEST_KEPT);
    save(formDrafts.entry(Object.fromEntries(kept), name));
  },
});

/** Empties the forms whose names start so. */
export function clearFormDrafts({ records, save }: RecordStore, start: string): void {
  const names = formDrafts.ids(records.peek()).filter((name) => name.startsWith(start));
  for (const name of names) save(formDrafts.entry({}, name));
}
