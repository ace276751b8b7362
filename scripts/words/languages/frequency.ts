import { readFileSync } from 'node:fs';
import type { LanguageTag } from '../../../lib/words/languages/tags.ts';

/** How common a word is, as spelled with its accents: its Zipf frequency, or 0 if that is under 2. */
export function readFrequencies(tag: LanguageTag): (spelling: string) => number {
  const text = readFileSync(new URL(`../frequency/${tag}.txt`, import.meta.url), 'utf8');
  const zipfs = new Map(
    (text.match(/^\d.*/gm) ?? []).flatMap((line) => {
      const [zipf, ...words] = line.split(' ');
      return words.map((word) => [word, Number(zipf)]);
    }),
  );
  // wordfreq writes ß as ss.
  return (spelling) => zipfs.get(spelling.replaceAll('ß', 'ss')) ?? 0;
}
