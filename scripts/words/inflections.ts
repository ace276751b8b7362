/** The words that `word` would come from if it were formed with `suffix`: CARED, FITTED, DRIED. */
function stems(word: string, suffix: string): string[] {
  if (!word.endsWith(suffix)) return [];
  const stem = word.slice(0, -suffix.length);
  const undoubled = stem.at(-1) === stem.at(-2) ? [stem.slice(0, -1)] : [];
  return [stem, `${stem}e`, stem.replace(/i$/, 'y'), ...undoubled];
}

/** True for plurals and for -ed, -ing, -er and -est forms of another word in the dictionary. */
export function isInflected(word: string, dictionary: ReadonlySet<string>): boolean {
  const hasStem = (suffix: string): boolean =>
    stems(word, suffix).some((stem) => stem.length > 2 && dictionary.has(stem));
  const isPlural = /[^s]s$/.test(word) && (dictionary.has(word.slice(0, -1)) || hasStem('es'));
  // BAKER and CHEST end like comparatives; NICER is one because NICEST exists too.
  const isComparative = word.endsWith('er') && dictionary.has(`${word.slice(0, -2)}est`);
  const isSuperlative = word.endsWith('est') && dictionary.has(`${word.slice(0, -3)}er`);
  return isPlural || isComparative || isSuperlative || hasStem('ed') || hasStem('ing');
}
