/** The words that `word` would come from if it were formed with `suffix`: CARED, FITTED, DRIED. */
export function stems(word: string, suffix: string): string[] {
  if (!word.endsWith(suffix)) return [];
  const stem = word.slice(0, -suffix.length);
  const undoubled = stem.at(-1) === stem.at(-2) ? [stem.slice(0, -1)] : [];
  return [stem, `${stem}e`, stem.replace(/i$/, 'y'), ...undoubled];
}

/** BAKER and CHEST end like a comparative and a superlative; NICER is one because NICEST exists too. */
export function isCompared(word: string, dictionary: ReadonlySet<string>): boolean {
  if (word.endsWith('er')) return dictionary.has(`${word.slice(0, -2)}est`);
  return word.endsWith('est') && dictionary.has(`${word.slice(0, -3)}er`);
}

/** True for plurals and for -ed, -ing, -er and -est forms of another word in the dictionary. */
export function isInflected(word: string, dictionary: ReadonlySet<string>): boolean {
  const hasStem = (suffix: string): boolean =>
    stems(word, suffix).some((stem) => stem.length > 2 && dictionary.has(stem));
  const isPlural = /[^s]s$/.test(word) && (dictionary.has(word.slice(0, -1)) || hasStem('es'));
  return isPlural || isCompared(word, dictionary) || hasStem('ed') || hasStem('ing');
}

/** What a word's plural and verb forms would be. Only a dictionary can say which of them exist. */
export function inflectionsOf(word: string): string[] {
  const plural = /(s|x|z|ch|sh|o)$/.test(word) ? [`${word}es`, `${word}s`] : [`${word}s`];
  const verbStems = [word.replace(/e$/, ''), word + word.slice(-1)];
  return [
    ...plural,
    word.replace(/y$/, 'ies'),
    ...verbStems.flatMap((stem) => [`${stem}ed`, `${stem}ing`]),
  ];
}

/** One who does what another word says: GRASPER, MUZZLER, BAGGER. */
export function isAgentNoun(word: string, verbs: ReadonlySet<string>): boolean {
  return stems(word, 'er').some((stem) => stem.length > 2 && verbs.has(stem));
}
