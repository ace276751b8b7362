import { frontDecode } from '../../../words/front-coding.ts';

export type Lexicon = {
  /** The words that score, sorted. */
  words: readonly string[];
  /** The familiar ones, which an ordinary reader knows. A fair board reaches Expert on these alone. */
  common: ReadonlySet<string>;
  /** The rest of the words that score. Perfect does not ask for them. */
  bonus?: ReadonlySet<string>;
  /** The long words that a generated board is cut from. */
  targets: readonly string[];
  /** Slurs, sexual words and swear words, sorted. No fair board spells one. */
  offensive: readonly string[];
  /** Letters that are no such word, but read as one on a tile. No fair board has one. */
  offensiveTiles?: readonly string[];
};

export async function loadLexicon(): Promise<Lexicon> {
  const [{ default: coded }, { default: familiar }] = await Promise.all([
    import('../../../../data/quartiles.json'),
    import('../../../../data/familiar.json'),
  ]);
  const words = frontDecode(coded.words);
  const common = new Set(frontDecode(familiar));
  return {
    words,
    common,
    bonus: new Set(words.filter((word) => !common.has(word))),
    targets: frontDecode(coded.targets),
    offensive: frontDecode(coded.offensive),
    offensiveTiles: frontDecode(coded.offensiveTiles),
  };
}
