import { capitals } from './capitals.ts';
import { ENGLISH } from './english.ts';
import type { Language } from './language.ts';

type Letters = Pick<Language, 'tag' | 'keyRows'> & {
  /** The alphabet in its own order, if it has letters beyond A to Z. */
  alphabet?: string;
  /** Characters that are typed as one and played as two letters. */
  ligatures?: ReadonlyMap<string, string>;
};

/** A language with five-letter words, which drops any accent that does not make a letter of its own. */
export function latinLanguage({
  tag,
  keyRows,
  alphabet = ENGLISH.alphabet,
  ligatures,
}: Letters): Language {
  const letters = new Set(alphabet);
  return {
    tag,
    alphabet,
    keyRows,
    letterFrom(character) {
      const small = character.normalize('NFC').toLowerCase();
      return letters.has(small) ? small : (ligatures?.get(small) ?? ENGLISH.letterFrom(character));
    },
    display: capitals,
    listedLengths: [5],
  };
}
