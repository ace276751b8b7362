import type { ReadonlySignal } from '@preact/signals';
import type { Clock } from '../calendar/clock.ts';
import type { Random } from '../random/id.ts';
import type { Bookkeeper } from '../storage/bookkeeper.ts';
import type { Store } from '../storage/store.ts';
import type { Referee } from '../wordle/referee.ts';

export type Presence = {
  isVisible: ReadonlySignal<boolean>;
  isFocused: ReadonlySignal<boolean>;
};

/** All that the models know of the outside world. */
export type Environment = {
  store: Store;
  clock: Clock;
  random: Random;
  presence: Presence;
  loadBookkeeper(): Promise<Bookkeeper>;
  loadReferee(length: number): Promise<Referee>;
};
