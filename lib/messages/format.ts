import format, {
  type CompiledMessage,
  type FormatOptions,
  type FormatValues,
} from 'icu-minify/format';
import type { Catalog } from './catalog.ts';

/** A language's file, or a group in it, with each message compiled. */
export type CompiledGroup = { [key: string]: CompiledMessage | CompiledGroup };

const OPTIONS: FormatOptions = {
  formatters: {
    getDateTimeFormat: (...args) => new Intl.DateTimeFormat(...args),
    getNumberFormat: (...args) => new Intl.NumberFormat(...args),
    getPluralRules: (...args) => new Intl.PluralRules(...args),
  },
};

function entryFrom(tag: string, entry: CompiledMessage | CompiledGroup): unknown {
  if (typeof entry === 'string') return entry;
  if (Array.isArray(entry)) return (values: FormatValues) => format(entry, tag, values, OPTIONS);
  return Object.fromEntries(Object.entries(entry).map(([key, one]) => [key, entryFrom(tag, one)]));
}

/**
 * A plain message stays a string, and one with arguments becomes a function of them. The files ship
 * with the code, so a test checks their shape, and nothing does here.
 */
export const catalogFrom = (tag: string, compiled: CompiledGroup): Catalog =>
  entryFrom(tag, compiled) as Catalog;

/** A piece of someone's input, cut to fit in a message. */
export function shortened(text: string, longest: number): string {
  const characters = [...text.slice(0, 2 * longest + 1)];
  return characters.length > longest ? `${characters.slice(0, longest).join('')}…` : text;
}
