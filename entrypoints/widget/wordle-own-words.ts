import { signal } from '@preact/signals';
import { type Correction, followOwnWords } from '../../lib/games/wordle/model/own-words.ts';
import type { Wordle } from '../../lib/games/wordle/model/play.ts';
import type { WordleOptions } from '../../lib/games/wordle/model/state.ts';
import { OWN_KINDS } from '../../lib/games/wordle/records/own-kinds.ts';
import { ownMoves, ownRecords } from '../../lib/games/wordle/records/own-records.ts';
import { progressName, readOwnWords } from '../../lib/games/wordle/rules/own-words.ts';
import type { AppModel } from '../../lib/models/app.ts';
import type { Loader } from '../../lib/models/loader.ts';
import type { RawAttributes } from '../../lib/widget/options.ts';
import { inCallOrder } from './in-call-order.ts';
import type { ResolvedOptions } from './resolved-options.ts';

type OwnWordOptions = Required<
  Pick<WordleOptions, 'own'> & Pick<ResolvedOptions, 'puzzle' | 'loadRecords'>
> & {
  follow(app: AppModel, wordle: Wordle): () => void;
};

const loadCodes = inCallOrder(() => import('../../lib/games/wordle/rules/own-challenge.ts'));

/** How a Wordle is run on a site's own words. Rejects with an `OptionError`. */
export async function resolveOwnWords(
  attributes: RawAttributes,
  loader: Loader,
): Promise<OwnWordOptions> {
  // Every code has its version before a dot.
  const codes = /\d\./.test(attributes.secret ?? '') ? await loader.load(loadCodes) : undefined;
  const words = readOwnWords(attributes, codes?.readOwnChallenge);
  const correction = signal<Correction | undefined>(undefined);
  return {
    own: { ...words, kinds: OWN_KINDS, moves: ownMoves, correction },
    puzzle: progressName(words, attributes),
    loadRecords: async () => ownRecords,
    follow: (app, wordle) => followOwnWords(app, wordle, words, correction),
  };
}
