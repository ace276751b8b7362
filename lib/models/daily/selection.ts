import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Kind } from '../../storage/kind.ts';
import type { Records } from '../../storage/store.ts';
import type { RecordStore } from '../record-store.ts';

/** Someone who comes back within this time is still in the same sitting, midnight or not. */
export const SITTING_MS = 60 * 60_000;

export type Following<Place> = {
  place: ReadonlySignal<Place>;
  /** The record to save with any play, so that other pages and later openings come here. */
  claim(): Records;
  dispose(): void;
};

/** Where a page is in a game. It follows the player's choices, but no other page's opening. */
export function followPlace<Place extends { chosen: boolean }>(
  kind: Kind<Place>,
  { records, save }: RecordStore,
  opening: Place,
): Following<Place> {
  const stored = computed(() => kind.read(records.value));
  if (stored.peek() && opening !== stored.peek()) save(kind.entry(opening));
  const place = signal(opening);
  return {
    place,
    claim: () => (stored.peek()?.chosen ? {} : kind.entry({ ...place.peek(), chosen: true })),
    dispose: effect(() => {
      if (stored.value?.chosen) place.value = stored.value;
    }),
  };
}
