import { finish, type Steps } from '../../../steps.ts';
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

/** A front-coded list, an initial at a time. */
function* byInitial(coded: string): Generator<string[]> {
  for (const part of coded.split(/(?=A)/)) yield frontDecode(part);
}

/** The lists as they are shipped, front-coded. */
type CodedLexicon = Record<
  'words' | 'familiar' | 'targets' | 'offensive' | 'offensiveTiles',
  string
>;

export async function loadCodedLexicon(): Promise<CodedLexicon> {
  const [{ default: coded }, { default: familiar }] = await Promise.all([
    import('../../../../data/quartiles.json'),
    import('../../../../data/familiar.json'),
  ]);
  return { ...coded, familiar };
}

export function* unpackLexicon(coded: CodedLexicon): Steps<Lexicon> {
  const [common, bonus] = [new Set<string>(), new Set<string>()];
  const words: string[] = [];
  for (const part of byInitial(coded.familiar)) {
    for (const word of part) common.add(word);
    yield;
  }
  for (const part of byInitial(coded.words)) {
    for (const word of part) {
      words.push(word);
      if (!common.has(word)) bonus.add(word);
    }
    yield;
  }
  return {
    words,
    common,
    bonus,
    targets: frontDecode(coded.targets),
    offensive: frontDecode(coded.offensive),
    offensiveTiles: frontDecode(coded.offensiveTiles),
  };
}

export const loadLexicon = async (): Promise<Lexicon> =>
  finish(unpackLexicon(await loadCodedLexicon()));
