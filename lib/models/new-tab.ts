import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { allDoneOn } from '../storage/kinds/device.ts';
import type { AppModel } from './app.ts';
import { takeFirstTab } from './daily/day-notes.ts';
import { flagOf } from './flags.ts';

export type NewTabModel = {
  /** The page shows no game: it is folded away, or today's dailies are done. */
  isGameHidden: ReadonlySignal<boolean>;
  /** The page has opened on a game, and the player has asked for the keyboard to start there. */
  wantsKeyboard: boolean;
  /** Shows the game, and keeps it there even once the dailies are done. */
  play(): void;
  fold(): void;
};

export function createNewTab(app: AppModel): NewTabModel {
  const { recordStore, wallClock } = app;
  const folded = flagOf(recordStore, 'folded');
  const isPlaying = signal(false);
  const isDone = computed(
    () => allDoneOn.read(recordStore.records.value) === wallClock.today.value,
  );
  // At midnight a page without its game stays so, and its cards offer the new dailies.
  let wasDone = false;
  const isGameHidden = computed(() => {
    wasDone ||= isDone.value;
    return folded.current.value || (!isPlaying.value && wasDone);
  });
  return {
    isGameHidden,
    wantsKeyboard: !isGameHidden.peek() && flagOf(recordStore, 'takesKeyboard').current.peek(),
    play() {
      // The player has picked a game, so the day's first tab is not to pick another.
      if (isGameHidden.peek()) takeFirstTab(app);
      isPlaying.value = true;
      if (folded.current.peek()) folded.set(false);
    },
    fold() {
      isPlaying.value = false;
      if (!isDone.peek()) folded.set(true);
    },
  };
}
