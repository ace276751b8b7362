import { SHARDS, shardOf } from '../../lib/words/definitions.ts';
import { stems } from './inflections.ts';
import { readReviewText } from './review.ts';
import { readUnsuitable } from './unsuitable.ts';
import { readSenses, type Sense } from './wordnet.ts';

const SENSES_KEPT = 2;
const UNFIT =
  /offensive (term|name|word|slang)|obscene|slur|vulgar slang|disparaging|derogatory|street name|retardation|mentally irregular|seductive|marijuana|cocaine|heroin\b/i;

/** Each ending, and the parts of speech that take it. */
const ENDINGS = { s: 'nv', es: 'nv', ed: 'v', ing: 'v', er: 'a', est: 'a' };

type Meaning = Pick<Sense, 'part' | 'gloss'>;

/** A form's base word, and the parts of speech that have such a form. */
type Inflection = { base: string; parts: string };

/** The file has the verbs and, after an empty line, the nouns. */
function readIrregulars(): Map<string, Inflection> {
  const sections = readReviewText('irregular').trim().split('\n\n');
  return new Map(
    sections.flatMap((section, at) =>
      section.split(/\s+/).flatMap((family) => {
        const [base = '', ...forms] = family.split(/[:,]/);
        return forms.map((form): [string, Inflection] => [
          form,
          { base, parts: at === 0 ? 'v' : 'n' },
        ]);
      }),
    ),
  );
}

const partsOfEnding = (word: string): string =>
  Object.entries(ENDINGS).find(([ending]) => word.endsWith(ending))?.[1] ?? '';

/** What follows each word, or word@theme, in meanings.txt. */
function readChoices(): Map<string, string> {
  const lines = readReviewText('meanings').matchAll(/^(\S+) (.+)$/gm);
  return new Map([...lines].map(([, entry = '', choice = '']) => [entry, choice]));
}

/** The word that a plural, a verb form or a comparative is of. */
function regularBaseOf(word: string, sensesOf: (word: string) => Sense[]): string | undefined {
  const bases = Object.entries(ENDINGS).flatMap(([ending, parts]) =>
    (ending === 's' ? [/[^s]s$/.test(word) ? word.slice(0, -1) : ''] : stems(word, ending))
      .filter((stem) => stem.length > 1 && stem !== word)
      .map((stem) => ({ stem, senses: sensesOf(stem).filter(({ part }) => parts.includes(part)) }))
      .filter(({ senses }) => senses.length > 0),
  );
  // HOPED is from HOPE, not HOP, which would have doubled its P.
  bases.sort(
    (a, b) =>
      Number(b.stem.endsWith('e')) - Number(a.stem.endsWith('e')) ||
      usesOf(b.senses) - usesOf(a.senses),
  );
  return bases[0]?.stem;
}

const usesOf = (senses: Sense[]): number => senses.reduce((sum, { uses }) => sum + uses, 0);

/** A reviewed sense, and then those of WordNet's that do not say it again. */
function chosenFirst(entry: string, choice: string, all: Sense[], fit: Sense[]): Meaning[] {
  const [, part = '', order, written] = /^([a-z])(?:(\d+)|: (.+))$/.exec(choice) ?? [];
  const first = written
    ? { part, gloss: written }
    : all.find((sense) => sense.part === part && sense.order === Number(order));
  if (!first) throw new Error(`meanings.txt: "${entry} ${choice}" names no sense.`);
  return [
    first,
    ...fit.filter((sense) => sense.uses > 0 && (written ? sense.part !== part : sense !== first)),
  ];
}

/** The shards' texts. A line is a word and, after tabs, its senses, or ">" and its base word and any sense that differs from that word's. */
export function buildDefinitions(words: readonly string[]): string[] {
  const [all, irregulars, choices] = [readSenses(), readIrregulars(), readChoices()];
  const unsuitable = readUnsuitable();
  // "Of either sex" is harmless.
  const isFit = ({ gloss, isCoarse }: Sense): boolean =>
    !isCoarse &&
    !UNFIT.test(gloss) &&
    !gloss.match(/[a-z]+/g)?.some((word) => unsuitable.has(word) && !/^sex(es)?$/.test(word));
  const sensesOf = (word: string): Sense[] =>
    unsuitable.has(word) ? [] : (all.get(word) ?? []).filter(isFit);
  const textOf = (senses: Meaning[]): string =>
    senses
      .slice(0, SENSES_KEPT)
      .map(({ part, gloss }) => part + gloss)
      .join('\t');

  /** SANK is a form of the verb, so it has senses of its own where SINK's first is the noun. */
  function formLine(word: string, base: string): string {
    const parts = irregulars.get(word)?.parts ?? partsOfEnding(word);
    const choice = choices.get(base);
    const usual =
      choice && !choice.startsWith('>')
        ? chosenFirst(base, choice, all.get(base) ?? [], sensesOf(base))
        : sensesOf(base);
    const fits = ({ part }: Meaning): boolean => parts.includes(part);
    const fitting = [...new Set([...usual, ...sensesOf(base)])].filter(fits);
    return fitting.length === 0 || usual.slice(0, 1).every(fits)
      ? `>${base}`
      : `>${base}\t${textOf(fitting.slice(0, 1))}`;
  }

  function lineFor(entry: string): string {
    const [word = ''] = entry.split('@');
    const [choice, senses] = [choices.get(entry), sensesOf(word)];
    if (choice?.startsWith('>')) return formLine(word, choice.slice(1));
    if (choice) return textOf(chosenFirst(entry, choice, all.get(word) ?? [], senses));
    const base = irregulars.get(word)?.base ?? regularBaseOf(word, sensesOf);
    if (!base || unsuitable.has(word) || !(choices.has(base) || sensesOf(base).length > 0))
      return textOf(senses);
    // RATES is far likelier to be a form of RATE than the tax. BAKER and DIGEST are words apart.
    const isMostlyForm = !/(er|est)$/.test(word) && usesOf(senses) * 20 < usesOf(sensesOf(base));
    return senses.length === 0 || isMostlyForm ? formLine(word, base) : textOf(senses);
  }

  const shards = Array.from({ length: SHARDS }, (): string[] => []);
  // The loop also reaches the base words that are added to the set as it goes.
  const entries = new Set([...words, ...choices.keys()]);
  for (const entry of entries) {
    const line = lineFor(entry);
    if (line.startsWith('>')) entries.add(line.slice(1).replace(/\t.*/, ''));
    if (line) shards[shardOf(entry)]?.push(`\n${entry}\t${line}`);
  }
  return shards.map((lines) => lines.sort().join(''));
}
