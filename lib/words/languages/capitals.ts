/** A word in capitals, letter for letter: `toUpperCase` alone would turn ß into SS. */
export const capitals = (word: string): string => word.replaceAll('ß', 'ẞ').toUpperCase();
