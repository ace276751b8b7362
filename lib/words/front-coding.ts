const CAPITAL_A = 65;

/**
 * Writes sorted words as the endings in which each differs from the word before. A capital ahead of
 * each ending counts the letters kept, A for none: abbey, abbot become "AabbeyDot".
 */
export function frontCode(words: readonly string[]): string {
  const endings = words.map((word, index) => {
    const kept = [...word].findIndex((letter, at) => letter !== words[index - 1]?.[at]);
    return String.fromCharCode(CAPITAL_A + kept) + word.slice(kept);
  });
  return endings.join('');
}

export function frontDecode(coded: string): string[] {
  let word = '';
  return (coded.match(/[A-Z][^A-Z]+/g) ?? []).map((entry) => {
    word = word.slice(0, entry.charCodeAt(0) - CAPITAL_A) + entry.slice(1);
    return word;
  });
}

/** Looks a word up in the coded list itself, which takes a fraction of the decoded one's memory. */
export function hasCodedWord(coded: string, word: string): boolean {
  // The first word of each initial keeps no letters.
  const start = coded.indexOf(`A${word.charAt(0)}`);
  const end = coded.indexOf('A', start + 1);
  return start >= 0 && frontDecode(coded.slice(start, end < 0 ? undefined : end)).includes(word);
}
