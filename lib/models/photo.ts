import type { ReadonlySignal } from '@preact/signals';
import { computed } from '@preact/signals';
import { photos, shownPhoto } from '../storage/kinds/photo.ts';
import type { AppModel } from './app.ts';
import type { Choice } from './settings.ts';

export type Photo = {
  /** When it was chosen, or 0 if there is none. */
  chosenAt: ReadonlySignal<number>;
  isShown: Choice<boolean>;
  read(): Promise<string | undefined>;
  /** Rejects if the store refuses it. */
  keep(address: string): Promise<void>;
  remove(): Promise<void>;
};

/** A background from the player's disk. It stays on this device, outside sync and backups. */
export function photoOf({ store, recordStore, clock }: AppModel): Photo {
  const shown = computed(() => shownPhoto.read(recordStore.records.value));
  const chosenAt = computed(() => shown.value?.chosenAt ?? 0);
  return {
    chosenAt,
    isShown: {
      current: computed(() => !!shown.value?.isShown),
      set(isShown) {
        if (chosenAt.peek())
          recordStore.save(shownPhoto.entry({ chosenAt: chosenAt.peek(), isShown }));
      },
    },
    read: async () => photos.read(await store.get([photos.key()]).catch(() => ({}))),
    async keep(address) {
      await store.set(photos.entry(address));
      recordStore.save(shownPhoto.entry({ chosenAt: clock.now(), isShown: true }));
    },
    async remove() {
      recordStore.save(shownPhoto.entry({ chosenAt: 0, isShown: false }));
      await store.remove([photos.key()]);
    },
  };
}
