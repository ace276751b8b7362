import * as v from 'valibot';
import type { Records } from './store.ts';

/** One version of one kind of record. Its keys are `name.version`, or `name.version.id`. */
export type Kind<T> = {
  key(id?: string): string;
  owns(key: string): boolean;
  ids(records: Records): string[];
  /** The value if it fits the schema. */
  parse(value: unknown): T | undefined;
  /** The record, unless it is missing or damaged. */
  read(records: Records, id?: string): T | undefined;
  entry(value: T, id?: string): Records;
};

export function defineKind<T>(prefix: string, schema: v.GenericSchema<unknown, T>): Kind<T> {
  const key = (id?: string): string => (id === undefined ? prefix : `${prefix}.${id}`);

  // The same stored object gives the same parsed one, so views of it need not update.
  const parsed = new WeakMap<object, T | undefined>();
  function parse(value: unknown): T | undefined {
    const isObject = typeof value === 'object' && value !== null;
    if (isObject && parsed.has(value)) return parsed.get(value);
    const result = v.safeParse(schema, value);
    const output = result.success ? result.output : undefined;
    if (isObject) parsed.set(value, output);
    return output;
  }

  return {
    key,
    owns: (other) => other === prefix || other.startsWith(key('')),
    ids: (records) =>
      Object.keys(records)
        .filter((other) => other.startsWith(key('')))
        .map((other) => other.slice(key('').length)),
    parse,
    read: (records, id) => parse(records[key(id)]),
    entry: (value, id) => ({ [key(id)]: value }),
  };
}
