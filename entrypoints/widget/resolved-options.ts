import { signal } from '@preact/signals';
import type { Quartiles } from '../../lib/games/quartiles/model/play.ts';
import type { EmbedConfig } from '../../lib/models/embed-config.ts';
import type { Loader } from '../../lib/models/loader.ts';
import type { Choice } from '../../lib/models/settings.ts';
import type { Options, OwnWords, RawAttributes } from '../../lib/widget/options.ts';

export type Report<Model> = (
  model: Model,
  embed: EmbedConfig,
  emit: (type: string, detail: object) => void,
) => () => void;

/** How one game is run for what a site has set. */
export type Plan = {
  embed: EmbedConfig;
  /** Tells the progress on this puzzle from that on others. Empty for the usual game. */
  puzzle: string;
  ownWords?: OwnWords;
  reportQuartiles?: Report<Quartiles>;
};

/** @throws OptionError */
export type Planner = (given: RawAttributes, options: Options, loader: Loader) => Promise<Plan>;

export const fixedAt = <T>(value: T): Choice<T> => ({ current: signal(value), set() {} });
