import { HunspellReader } from 'hunspell-reader';
import { packagePath } from '../dictionaries.ts';
import { type Dictionary, isShort } from './dictionary.ts';

/** An entry's word, unless it has a capital, which marks a name. */
const SMALL_STEM = /^\p{Ll}+(?=[/\s]|$)/u;

/** Only so short a stem has room for two affixes, and trying two on every stem is very slow. */
const LONGEST_WITH_TWO = 5;

/** @param longest No longer stem has a five-letter form. */
export async function readHunspell(name: string, longest = 10): Promise<Dictionary> {
  const { aff, dic } = await HunspellReader.createFromFiles(
    packagePath(name, 'index.aff'),
    packagePath(name, 'index.dic'),
  );
  const [forms, roots, forbidden] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const entry of dic) {
    const length = SMALL_STEM.exec(entry)?.[0].length;
    if (!length || length > longest) continue;
    const depth = length > LONGEST_WITH_TWO ? 1 : 2;
    for (const { word, flags, prefix, suffix } of aff.applyRulesToDicEntry(entry, depth)) {
      if (!isShort(word) || flags.isOnlyAllowedInCompound) continue;
      (flags.isForbiddenWord ? forbidden : forms).add(word);
      if (!prefix && !suffix) roots.add(word);
    }
  }
  for (const word of forbidden) forms.delete(word);
  return { forms, roots };
}
