import { ENGLISH } from './english.ts';
import { capitals, type Language } from './language.ts';
import type { LanguageTag } from './tags.ts';

type Letters = Pick<Language, 'tag' | 'keyRows'> & {
  /** The alphabet in its own order, if it has letters beyond A to Z. */
  alphabet?: string;
  /** Characters that are typed as one and played as two letters. */
  ligatures?: ReadonlyMap<string, string>;
};

/** A language with five-letter words, which drops any accent that does not make a letter of its own. */
function latinLanguage({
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

const SPANISH = latinLanguage({
  tag: 'es',
  alphabet: 'abcdefghijklmnñopqrstuvwxyz',
  keyRows: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
});

const FRENCH = latinLanguage({
  tag: 'fr',
  keyRows: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  ligatures: new Map([
    ['œ', 'oe'],
    ['æ', 'ae'],
  ]),
});

const GERMAN = latinLanguage({
  tag: 'de',
  alphabet: 'abcdefghijklmnopqrstuvwxyzäöüß',
  keyRows: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß'],
});

const PORTUGUESE = latinLanguage({
  tag: 'pt',
  keyRows: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
});

const ITALIAN = latinLanguage({
  tag: 'it',
  keyRows: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
});

const DUTCH = latinLanguage({
  tag: 'nl',
  keyRows: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  ligatures: new Map([['ĳ', 'ij']]),
});

/** Each language's letters and keys. Its words load on demand. */
export const LANGUAGES = [ENGLISH, SPANISH, FRENCH, GERMAN, PORTUGUESE, ITALIAN, DUTCH];

/** English, for a tag that this build does not know. */
export const languageOf = (tag: string | undefined): Language =>
  LANGUAGES.find((language) => language.tag === tag) ?? ENGLISH;

/** Such as QWERTY. */
export const layoutNameOf = ({ keyRows }: Language): string =>
  keyRows.join('').slice(0, 6).toUpperCase();

/** Letters of another alphabet that a language also writes, as an accent: pingüino, föhn. */
const WRITTEN_ACCENTS: Partial<Record<LanguageTag, string>> = {
  es: 'ü',
  fr: 'ü',
  pt: 'ü',
  nl: 'äöü',
};

/** A letter in a text that this language would not keep, and a language in which it is one of its own. */
export function foreignLetterIn(
  { tag, alphabet }: Language,
  text: string,
): { tag: LanguageTag; letter: string } | undefined {
  const letters =
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[^\p{ASCII}]/gu) ?? [];
  for (const letter of new Set(letters)) {
    const other = LANGUAGES.find((language) => language.alphabet.includes(letter));
    if (other && !alphabet.includes(letter) && !WRITTEN_ACCENTS[tag]?.includes(letter))
      return { tag: other.tag, letter };
  }
}
