import { signal } from '@preact/signals';
import type { Quartiles } from '../../lib/games/quartiles/model/play.ts';
import type { Terms } from '../../lib/models/embed-config.ts';
import type { Loader } from '../../lib/models/loader.ts';
import type { Choice } from '../../lib/models/settings.ts';
import type { Given, Options, OwnWords } from '../../lib/widget/options.ts';

export type Report<Model> = (
  model: Model,
  terms: Terms,
  emit: (type: string, detail: object) => void,
) => () => void;

/** How one game is run for what a site has set. */
export type Plan = {
  terms: Terms;
  /** Tells the progress on this puzzle from that on others. Empty for the usual game. */
  puzzle: string;
  ownWords?: OwnWords;
  reportQuartiles?: Report<Quartiles>;
};

/** @throws OptionError */
export type Planner = (given: Given, options: Options, loader: Loader) => Promise<Plan>;

export const fixedAt = <T>(value: T): Choice<T> => ({ current: signal(value), set() {} });
