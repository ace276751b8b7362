import { ownListOf } from '../../lib/games/wordle/model/own-words.ts';
import type { WordleOptions } from '../../lib/games/wordle/model/state.ts';
import { ownRecords } from '../../lib/games/wordle/records/own-records.ts';
import { progressName, readOwnWords } from '../../lib/games/wordle/rules/own-words.ts';
import type { Loader } from '../../lib/models/loader.ts';
import type { RawAttributes } from '../../lib/widget/options.ts';
import { inCallOrder } from './in-call-order.ts';
import type { ResolvedOptions } from './resolved-options.ts';

type OwnWordOptions = Required<
  Pick<WordleOptions, 'own'> & Pick<ResolvedOptions, 'puzzle' | 'loadRecords'>
>;

const loadCodes = inCallOrder(() => import('../../lib/games/wordle/rules/own-challenge.ts'));

/** How a Wordle is run on a site's own words. Rejects with an `OptionError`. */
export async function resolveOwnWords(
  attributes: RawAttributes,
  loader: Loader,
): Promise<OwnWordOptions> {
  // Every code has its version before a dot.
  const codes = /\d\./.test(attributes.secret ?? '') ? await loader.load(loadCodes) : undefined;
  const words = readOwnWords(attributes, codes?.readOwnChallenge);
  return {
    own: ownListOf(words),
    puzzle: progressName(words, attributes),
    loadRecords: async () => ownRecords,
  };
}
