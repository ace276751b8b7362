import { hash } from '../hash.ts';
import type { LanguageTag } from './languages/tags.ts';

export const SHARDS = 48;

/** An entry is a word, or `word@theme`. The two are in one shard. */
export const shardOf = (entry: string): number => hash(entry.replace(/@.*/, '')) % SHARDS;

const PARTS = {
  n: 'noun',
  v: 'verb',
  a: 'adjective',
  r: 'adverb',
  p: 'pronoun',
  e: 'preposition',
  c: 'conjunction',
  d: 'determiner',
  i: 'interjection',
} as const;

type PartOfSpeech = (typeof PARTS)[keyof typeof PARTS];

const PARTS_BY_CODE = new Map<string, PartOfSpeech>(Object.entries(PARTS));

/** Masculine, feminine, neuter, Dutch's common gender, or either of the first two. */
export const GENDERS = ['m', 'f', 'n', 'c', 'mf'] as const;

export type Sense = { part?: PartOfSpeech; gender?: (typeof GENDERS)[number]; text: string };

/** `base` is the word that the senses are of: RUN for RAN. The best sense is first. `gloss` is in English. */
export type Definition = { base: string; senses: Sense[]; gloss?: string };

function lineIn(shard: string, entry: string): string | undefined {
  const start = shard.indexOf(`\n${entry}\t`);
  return start < 0 ? undefined : shard.slice(start + entry.length + 2).split('\n', 1)[0];
}

/**
 * Loads only the shard that the word is in, and its base word's.
 *
 * @param theme The id of the themed board that the word is on, if it is.
 */
export async function lookUp(word: string, theme = ''): Promise<Definition | undefined> {
  if (!/^[a-z]+$/.test(word)) return;
  const shard: { default: string } = await import(`../../data/definitions/${shardOf(word)}.json`);
  const line = lineIn(shard.default, `${word}@${theme}`) ?? lineIn(shard.default, word);
  if (!line) return;
  const fields = line.split('\t');
  const base = line.startsWith('>') ? fields.shift()?.slice(1) : undefined;
  if (base && fields.length === 0) return lookUp(base);
  const senses = fields.map((sense) => ({
    part: PARTS_BY_CODE.get(sense.charAt(0)),
    text: sense.slice(1),
  }));
  return { base: base ?? word, senses };
}

/** Another language than English has a meaning for each of its secrets, and loads only its own. */
export async function lookUpIn(
  tag: LanguageTag,
  word: string,
  theme?: string,
): Promise<Definition | undefined> {
  if (tag === 'en') return lookUp(word, theme);
  const file: { default: string } = await import(`../../data/languages/${tag}/meanings.json`);
  const [grammar = '', text, gloss] = lineIn(file.default, word)?.split('\t') ?? [];
  const gender = GENDERS.find((one) => one === grammar);
  return text
    ? {
        base: word,
        senses: [{ part: gender ? 'noun' : PARTS_BY_CODE.get(grammar), gender, text }],
        gloss,
      }
    : undefined;
}
