import { readFileSync } from 'node:fs';
import compile from 'icu-minify/compile';
import * as v from 'valibot';
import type { Plugin } from 'vite';
import type { Catalog } from '../../lib/messages/catalog.ts';
import { type CompiledGroup, catalogFrom } from '../../lib/messages/format.ts';
import type { LanguageTag } from '../../lib/words/languages/tags.ts';

/** A language's file, or a group in it, as it is written. */
export type SourceGroup = { [key: string]: string | SourceGroup };

const SourceGroup: v.GenericSchema<SourceGroup> = v.record(
  v.string(),
  v.union([v.string(), v.lazy(() => SourceGroup)]),
);

const parseGroup = (json: string): SourceGroup => v.parse(SourceGroup, JSON.parse(json));

function compileGroup(group: SourceGroup, path: string): CompiledGroup {
  return Object.fromEntries(
    Object.entries(group).map(([key, entry]) => {
      if (typeof entry !== 'string') return [key, compileGroup(entry, `${path}${key}.`)];
      try {
        return [key, compile(entry)];
      } catch (cause) {
        throw new Error(`${path}${key} is not valid ICU MessageFormat: ${entry}`, { cause });
      }
    }),
  );
}

/** Compiles each language's file as it is imported, so that no parser ships. */
export const compileMessages: Plugin = {
  name: 'compile-messages',
  // The result is JSON too, which Vite then makes into a module.
  enforce: 'pre',
  transform: {
    filter: { id: /\/lib\/messages\/[\w-]+\.json(\?|$)/ },
    handler: (json) => ({ code: JSON.stringify(compileGroup(parseGroup(json), '')), map: null }),
  },
};

export const readMessages = (tag: LanguageTag): SourceGroup =>
  parseGroup(readFileSync(`lib/messages/${tag}.json`, 'utf8'));

/** A language's text for a script, whose imports Vite does not compile. */
export const readCatalog = (tag: LanguageTag): Catalog =>
  catalogFrom(tag, compileGroup(readMessages(tag), `${tag}.json: `));
