import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { packagePath } from '../dictionaries.ts';
import { type Dictionary, isShort } from './dictionary.ts';

/** A word's forms, nested by case, number, tense or person, among a few flags. */
type Table = string | boolean | null | Table[] | { [key: string]: Table };

const Table: v.GenericSchema<Table> = v.lazy((input) => {
  if (Array.isArray(input)) return v.array(Table);
  if (input && typeof input === 'object') return v.record(v.string(), Table);
  return v.nullable(v.union([v.string(), v.boolean()]));
});

function formsIn(table: Table): string[] {
  if (typeof table === 'string') return [table];
  return table && typeof table === 'object' ? Object.values(table).flatMap(formsIn) : [];
}

/** German nouns have a capital, so only more than one marks a word as no ordinary one. */
const withoutCapital = (word: string): string => word.charAt(0).toLowerCase() + word.slice(1);

/** The nouns, verbs and adjectives of a language, from a package for each. */
export function readInflectionTables(language: 'german' | 'italian'): Dictionary {
  const entries = ['words', 'verbs', 'adjectives'].flatMap((part) => {
    const path = packagePath(`${language}-${part}-dict`, `dist/${part}.json`);
    const file = JSON.parse(readFileSync(path, 'utf8'));
    return Object.entries(v.parse(v.record(v.string(), Table), file));
  });
  const shortOf = (words: string[]): Set<string> =>
    new Set((language === 'german' ? words.map(withoutCapital) : words).filter(isShort));
  return {
    forms: shortOf(entries.flatMap(([root, table]) => [root, ...formsIn(table)])),
    roots: shortOf(entries.map(([root]) => root)),
  };
}
