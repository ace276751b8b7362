import { GENDERS } from '../../../lib/words/definitions.ts';
import type { Language } from '../../../lib/words/languages/language.ts';
import { plainWord } from '../../../lib/words/languages/typed.ts';
import { readReviewText } from '../review.ts';

const GRAMMAR = [...GENDERS, 'v', 'a', 'r', 'x'];

/**
 * A line for each word: its plain letters and, after tabs, its grammar, meaning and English gloss.
 *
 * @throws Error if a line is not in that form, or a word that is dealt has none.
 */
export function buildMeanings(language: Language, dealt: readonly string[]): string {
  const file = `${language.tag}/meanings`;
  const lines = new Map<string, string>();
  for (const line of readReviewText(file).match(/^.*\S.*$/gm) ?? []) {
    const [word = '', ...fields] = line.normalize('NFC').trim().split(' | ');
    if (fields.length !== 3 || !GRAMMAR.includes(fields[0] ?? ''))
      throw new Error(`${file}.txt: "${line}" is not "word | grammar | meaning | gloss".`);
    lines.set(plainWord(language, word), fields.join('\t'));
  }
  const missing = dealt.filter((word) => !lines.has(word));
  if (missing.length > 0) throw new Error(`${file}.txt has no meaning for: ${missing.join(' ')}`);
  return [...lines]
    .map((line) => `\n${line.join('\t')}`)
    .sort()
    .join('');
}
