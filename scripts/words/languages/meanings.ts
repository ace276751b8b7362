import { GENDERS } from '../../../lib/words/definitions.ts';
import type { Language } from '../../../lib/words/languages/language.ts';
import { plainWord } from '../../../lib/words/languages/typed.ts';
import { readReviewText } from '../review.ts';

const GRAMMAR = [...GENDERS, 'v', 'a', 'r', 'x'];

/** By a word's plain letters: its spelling, and after tabs its grammar, meaning and English gloss. */
type Meanings = Map<string, { spelling: string; line: string }>;

/**
 * Every word that is or was a secret. One that has left the secrets keeps its line, for the games that have it.
 *
 * @throws Error if a line is not in its form.
 */
export function readMeanings(language: Language): Meanings {
  const file = `${language.tag}/meanings`;
  const meanings: Meanings = new Map();
  for (const line of readReviewText(file).match(/^.*\S.*$/gm) ?? []) {
    const [spelling = '', ...fields] = line.normalize('NFC').trim().split(' | ');
    if (fields.length !== 3 || !GRAMMAR.includes(fields[0] ?? ''))
      throw new Error(`${file}.txt: "${line}" is not "word | grammar | meaning | gloss".`);
    meanings.set(plainWord(language, spelling), { spelling, line: fields.join('\t') });
  }
  return meanings;
}

export const meaningsText = (meanings: Meanings): string =>
  [...meanings]
    .map(([word, { line }]) => `\n${word}\t${line}`)
    .sort()
    .join('');
