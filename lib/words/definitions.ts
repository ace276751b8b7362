import { hash } from '../hash.ts';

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

/** `base` is the word that the senses are of: RUN for RAN. The best sense is first. */
export type Definition = { base: string; senses: { part?: PartOfSpeech; text: string }[] };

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
  if (line.startsWith('>')) return lookUp(line.slice(1));
  const senses = line
    .split('\t')
    .map((sense) => ({ part: PARTS_BY_CODE.get(sense.charAt(0)), text: sense.slice(1) }));
  return { base: word, senses };
}
