import type { Language } from './languages/language.ts';
import type { LanguageTag } from './languages/tags.ts';

/** The secrets and the real words of one length, front-coded. */
type CodedWords = { answers: string; guesses: string };

/** @throws RangeError if the length is not one of the language's `listedLengths`. */
export async function loadCodedWords(
  { tag, listedLengths }: Language,
  length: number,
): Promise<CodedWords> {
  if (!listedLengths.includes(length)) {
    const lengths =
      listedLengths.length > 1
        ? `The lengths are ${listedLengths[0]} to ${listedLengths.at(-1)}.`
        : `The only length in "${tag}" is ${listedLengths[0]}.`;
    throw new RangeError(`There is no word list for length ${length}. ${lengths}`);
  }
  const file: { default: CodedWords } = await (tag === 'en'
    ? import(`../../data/words/${length}.json`)
    : import(`../../data/languages/${tag}/words.json`));
  return file.default;
}

/** The words that the games never deal, list or suggest, front-coded. English has `unsuitable.ts`. */
export async function loadCodedUnsuitable(tag: Exclude<LanguageTag, 'en'>): Promise<string> {
  const file: { default: string } = await import(`../../data/languages/${tag}/unsuitable.json`);
  return file.default;
}

/** The words that no challenge may have, front-coded. English has its own in `offensive.ts`. */
export async function loadCodedOffensive(tag: Exclude<LanguageTag, 'en'>): Promise<string> {
  const file: { default: string } = await import(`../../data/languages/${tag}/offensive.json`);
  return file.default;
}

/** A secret as it is written, with the accents that play drops. Any other word comes back as it is. */
export async function loadSpelling({ tag }: Language, word: string): Promise<string> {
  if (tag === 'en') return word;
  const spellings: { default: Record<string, string> } = await import(
    `../../data/languages/${tag}/spellings.json`
  );
  return new Map(Object.entries(spellings.default)).get(word) ?? word;
}
