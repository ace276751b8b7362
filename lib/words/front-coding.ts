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
  return (coded.match(/[A-Z][a-z]+/g) ?? []).map((entry) => {
    word = word.slice(0, entry.charCodeAt(0) - CAPITAL_A) + entry.slice(1);
    return word;
  });
}
