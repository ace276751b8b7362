import { hash } from '../random/hash.ts';

export const SHARDS = 48;

export const shardOf = (word: string): number => hash(word) % SHARDS;

type PartOfSpeech = 'noun' | 'verb' | 'adjective' | 'adverb';

const PARTS: Partial<Record<string, PartOfSpeech>> = {
  n: 'noun',
  v: 'verb',
  a: 'adjective',
  r: 'adverb',
};

/** `base` is the word that the senses are of: RUN for RAN. */
export type Definition = { base: string; senses: { part?: PartOfSpeech; text: string }[] };

/** Loads only the shard that the word is in, and its base word's. */
export async function define(word: string): Promise<Definition | undefined> {
  const shard: { default: string } = await import(`../../data/definitions/${shardOf(word)}.json`);
  const start = shard.default.indexOf(`\n${word}\t`);
  if (start < 0) return;
  const [line = ''] = shard.default.slice(start + word.length + 2).split('\n', 1);
  if (line.startsWith('>')) return define(line.slice(1));
  const senses = line
    .split('\t')
    .map((sense) => ({ part: PARTS[sense.charAt(0)], text: sense.slice(1) }));
  return { base: word, senses };
}

/** A word without its ending, so that SKATER, SKATES and SKATING meet. */
const rootOf = (word: string): string =>
  word.replace(/(?<=.{3})(e[rdn]|ing|[ae]n(ce|t)|ly|es|[eys])$/, '');

/**
 * The senses fit for a hint: the first that says enough, or else all. Any word in them that holds
 * the answer, or shares its root, is blanked.
 */
export function asHint(word: string, { base, senses }: Definition): string[] {
  const givesAway = (other: string): boolean =>
    [word, base].some(
      (one) => other.includes(one) || (other.length > 3 && rootOf(other) === rootOf(one)),
    );
  const blanked = senses.map(({ text }) =>
    text.replace(/[a-z]+/gi, (other) => (givesAway(other.toLowerCase()) ? '___' : other)),
  );
  const saysEnough = (text: string): boolean => !text.includes('___') || text.split(' ').length > 4;
  const best = blanked.find(saysEnough);
  return best === undefined ? blanked : [best];
}
