import { signal } from '@preact/signals';
import type { Environment } from '../../lib/models/environment.ts';
import type { Loader } from '../../lib/models/loader.ts';
import type { Quartiles } from '../../lib/models/quartiles/play.ts';
import type { Choice } from '../../lib/models/settings.ts';
import type { Terms } from '../../lib/models/terms.ts';
import type { Wordle } from '../../lib/models/wordle/play.ts';
import type { Given, Options } from '../../lib/widget/options.ts';

type Emit = (type: string, detail: object) => void;

/** How one game is run for what a site has set. */
export type Plan = {
  terms: Terms;
  /** The site's own puzzle as text, which tells its progress from that of other puzzles. */
  puzzle: string;
  loadReferee?: Environment['loadReferee'];
  reportWordle?(wordle: Wordle, emit: Emit): () => void;
  reportQuartiles?(quartiles: Quartiles, emit: Emit): () => void;
};

/** @throws OptionError */
export type Planner = (given: Given, options: Options, loader: Loader) => Promise<Plan>;

export const fixedAt = <T>(value: T): Choice<T> => ({ current: signal(value), set() {} });
