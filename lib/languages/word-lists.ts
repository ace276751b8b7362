// Apart from the languages themselves, since a first screen needs a language's keys and no words.

import type { Language } from './language.ts';

/** The secrets and the real words of one length, front-coded. */
type CodedWords = { answers: string; guesses: string };

const BY_TAG: Record<string, (length: number) => Promise<{ default: CodedWords }>> = {
  en: (length) => import(`../../data/words/${length}.json`),
};

/** @param length One of the language's `listedLengths`. */
export async function loadCodedWords({ tag }: Language, length: number): Promise<CodedWords> {
  const load = BY_TAG[tag];
  if (!load) throw new RangeError(`There are no word lists for ${tag}.`);
  return (await load(length)).default;
}
