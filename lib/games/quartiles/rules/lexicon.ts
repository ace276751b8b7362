import { frontDecode } from '../../../words/front-coding.ts';
import { offensiveWords } from '../../../words/offensive.ts';

export type Lexicon = {
  /** The words that score, sorted. */
  words: readonly string[];
  /** Those that nearly everyone knows. A fair board reaches Expert on these alone. */
  common: ReadonlySet<string>;
  /** The long words that a generated board is cut from. */
  targets: readonly string[];
  /** Slurs, which are not among the words, and coarse words, sorted. No fair board spells one. */
  offensive: readonly string[];
};

export async function loadLexicon(): Promise<Lexicon> {
  const { default: coded } = await import('../../../../data/quartiles.json');
  const words = frontDecode(coded.words);
  return {
    words,
    common: new Set(words.filter((_, index) => coded.grades[index] !== '.')),
    targets: words.filter((_, index) => coded.grades[index] === 't'),
    offensive: offensiveWords(),
  };
}
