import { type Definition, lookUp, lookUpIn } from './definitions.ts';
import type { Language } from './languages/language.ts';
import { plainWord } from './languages/typed.ts';

const BLANK = '___';
/** Words that tell nothing, and that are no word's stem: THE is not in THEME. */
const FILLERS = new Set(
  `a an the and or of to in on at by for from as with into is be being are not that which who it its one
  some someone something somebody person act state quality process result manner way make give cause
  having relating related pertaining characteristic characterized used`.split(/\s+/),
);

/** A word without its endings, so that SKATER and SKATING meet, and SUNNY and SUN. */
const stemOf = (word: string): string =>
  word
    .replace(/(?<=.{3})(ness|less|ful|ish|ment|ing|[ae]n(ce|t)|ion|ly|i?e[rdns]|[eys])$/, '')
    .replace(/(?<=.{2})([^aeiou])\1$/, '$1');

/** Whether two words share a stem or their first letters, or one is a part of the other. */
function areRelated(word: string, other: string): boolean {
  if (other.includes(word)) return true;
  if (FILLERS.has(other) && other.length < 4) return false;
  const [stem, otherStem] = [stemOf(word), stemOf(other)];
  const start = word.slice(0, word.length > 6 ? 5 : 4);
  // Three shared letters count in a long word, as SUN in SUNFLOWER, but are a coincidence in a short one.
  const isPart =
    other.length === 3 && word.length > 6 && (word.startsWith(other) || word.endsWith(other));
  return (
    stem === otherStem ||
    other.startsWith(start) ||
    (stem.length > 3 && other.includes(stem)) ||
    (otherStem.length > 3 && word.includes(otherStem)) ||
    isPart
  );
}

/** The best sense that still says something once the word's relatives are blanked, if there is one. */
export function asHint(word: string, { base, senses }: Definition): string | undefined {
  const givesAway = (other: string): boolean => [word, base].some((one) => areRelated(one, other));
  const saysEnough = (text: string): boolean =>
    !text.includes(BLANK) ||
    (text.toLowerCase().match(/[a-z]+/g) ?? []).filter((one) => !FILLERS.has(one)).length > 2;
  return senses
    .map(({ text }) =>
      text.replace(/[a-z]+/gi, (other) => (givesAway(other.toLowerCase()) ? BLANK : other)),
    )
    .find(saysEnough);
}

export async function loadMeaningHint(word: string, theme?: string): Promise<string | undefined> {
  const definition = await lookUp(word, theme);
  return definition && asHint(word, definition);
}

/** So many first letters in common make a word of another language a relative. */
const SHARED_START = 4;

export async function loadMeaningHintIn(
  language: Language,
  word: string,
): Promise<string | undefined> {
  if (language.tag === 'en') return loadMeaningHint(word);
  const definition = await lookUpIn(language.tag, word);
  return definition?.senses[0]?.text.replace(/\p{L}+/gu, (other) => {
    const plain = plainWord(language, other.toLowerCase());
    return plain.includes(word) || plain.startsWith(word.slice(0, SHARED_START)) ? BLANK : other;
  });
}
