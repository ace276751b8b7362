import type { ReadonlySignal } from '@preact/signals';
import type { Clock } from '../calendar/clock.ts';
import type { EmbedConfig } from '../embed/config.ts';
import type { GameDefinition } from '../games/definition.ts';
import type { Random } from '../random.ts';
import type { Store } from '../storage/store.ts';
import type { Loader } from './loader.ts';
import type { Translation } from './translation.ts';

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
  translation: Translation;
  embed: EmbedConfig;
  /** The games that this page offers. There is at least one. */
  games: readonly GameDefinition[];
};
