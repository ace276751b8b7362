/** Words of one length, end to end in one string: a fraction of an array's memory. */
export type PackedWords = { length: number; letters: string };

export const pack = (words: readonly string[]): PackedWords => ({
  length: words[0]?.length ?? 1,
  letters: words.join(''),
});

export const countOf = ({ length, letters }: PackedWords): number => letters.length / length;

export function wordAt({ length, letters }: PackedWords, index: number): string {
  return letters.slice(index * length, (index + 1) * length);
}

export function wordsOf(words: PackedWords): string[] {
  return Array.from({ length: countOf(words) }, (_, index) => wordAt(words, index));
}

/** A binary search: the words must be sorted. */
export function hasWord(words: PackedWords, word: string): boolean {
  let low = 0;
  let high = countOf(words);
  while (low < high) {
    const middle = (low + high) >> 1;
    const found = wordAt(words, middle);
    if (found === word) return true;
    if (found < word) low = middle + 1;
    else high = middle;
  }
  return false;
}
