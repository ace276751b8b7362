import type { ReadonlySignal } from '@preact/signals';
import type { Clock } from '../calendar/clock.ts';
import type { WordSource } from '../games/wordle/rules/word-source.ts';
import type { Random } from '../random/id.ts';
import type { Bookkeeper } from '../storage/bookkeeper.ts';
import type { Store } from '../storage/store.ts';
import type { EmbedConfig } from './embed-config.ts';
import type { Loader } from './loader.ts';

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
  loader: Loader;
  embed: EmbedConfig;
  /** Resolves once what has been rendered is on the screen, for work that must not hold it up. */
  afterPaint(): Promise<void>;
  loadBookkeeper(): Promise<Bookkeeper>;
  loadWordSource(length: number): Promise<WordSource>;
};
