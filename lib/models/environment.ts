import type { ReadonlySignal } from '@preact/signals';
import type { Random } from '../random/id.ts';
import type { Store } from '../storage/store.ts';
import type { Referee } from '../wordle/referee.ts';

export type Cancel = () => void;

export type Clock = {
  now(): number;
  after(milliseconds: number, callback: () => void): Cancel;
};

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
  loadReferee(): Promise<Referee>;
};
