import { readFileSync } from 'node:fs';
import { SHARDS, shardOf } from '../../lib/words/definitions.ts';
import { stems } from './inflections.ts';
import { readSenses, type Sense } from './wordnet.ts';

const SENSES_KEPT = 2;
const UNFIT =
  /offensive (term|name|word|slang)|obscene (term|word)|ethnic slur|\(slur|vulgar slang|disparaging|derogatory (term|name)|sexual intercourse with|slang for sexual/i;

/** Each ending, and the parts of speech that take it. */
const ENDINGS = { s: 'nv', es: 'nv', ed: 'v', ing: 'v', er: 'a', est: 'a' };

/** A gloss without its examples. */
const tidy = (gloss: string): string =>
  gloss
    .replace(/[;:,]?\s*".*/, '')
    .replaceAll('`', "'")
    .trim();

function readIrregulars(): Map<string, string> {
  const text = readFileSync(new URL('review/irregular.txt', import.meta.url), 'utf8').replace(
    /#.*/g,
    '',
  );
  const families = (text.match(/\S+/g) ?? []).map((family) => family.split(/[:,]/));
  return new Map(families.flatMap(([base = '', ...forms]) => forms.map((form) => [form, base])));
}

/** The shards' texts. A line is a word and, after tabs, its senses or ">" and its base word. */
export function buildDefinitions(words: readonly string[]): string[] {
  const all = readSenses();
  const irregulars = readIrregulars();
  const sensesOf = (word: string): Sense[] =>
    (all.get(word) ?? []).filter(({ gloss }) => !UNFIT.test(gloss) && tidy(gloss));
  const usesOf = (senses: Sense[]): number => senses.reduce((sum, { uses }) => sum + uses, 0);

  function baseOf(word: string): string | undefined {
    const regular = Object.entries(ENDINGS).flatMap(([ending, parts]) =>
      (ending === 's' ? [/[^s]s$/.test(word) ? word.slice(0, -1) : ''] : stems(word, ending))
        .filter((stem) => stem.length > 1 && stem !== word)
        .map((stem) => ({
          stem,
          senses: sensesOf(stem).filter(({ part }) => parts.includes(part)),
        }))
        .filter(({ senses }) => senses.length > 0),
    );
    // HOPED is from HOPE, not HOP, which would have doubled its P.
    regular.sort(
      (a, b) =>
        Number(b.stem.endsWith('e')) - Number(a.stem.endsWith('e')) ||
        usesOf(b.senses) - usesOf(a.senses),
    );
    return regular[0]?.stem;
  }

  const lines = new Map<string, string>();
  function add(word: string): void {
    const senses = sensesOf(word).slice(0, SENSES_KEPT);
    const stem = irregulars.get(word) ?? baseOf(word);
    // RATES is far likelier to be a form of RATE than the tax. BAKER and DIGEST are words apart.
    const isMostlyForm =
      stem && !/(er|est)$/.test(word) && usesOf(sensesOf(word)) * 20 < usesOf(sensesOf(stem));
    const base = (senses.length === 0 || isMostlyForm) && stem;
    if (base && sensesOf(base).length > 0) {
      lines.set(word, `>${base}`);
      if (!lines.has(base)) add(base);
    } else if (senses.length > 0) {
      lines.set(word, senses.map(({ part, gloss }) => part + tidy(gloss)).join('\t'));
    }
  }
  for (const word of words) add(word);

  const shards = Array.from({ length: SHARDS }, () => '');
  for (const word of [...lines.keys()].sort())
    shards[shardOf(word)] += `\n${word}\t${lines.get(word)}`;
  return shards;
}
