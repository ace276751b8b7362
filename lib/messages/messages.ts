import type { LanguageTag } from '../words/languages/tags.ts';
import type { Catalog } from './catalog.ts';
import english from './en.json';
import { catalogFrom } from './format.ts';
import { TRANSLATIONS } from './load.ts';

/** All of one language's text. */
export type LoadedText = { tag: LanguageTag; catalog: Catalog };

export type Messages = {
  /** A group of messages in the interface's language. It is the same object until that changes. */
  <Group extends keyof Catalog>(group: Group): Catalog[Group];
  /** Such as “one, two, three”, as the language writes a list. */
  list(items: readonly (string | number)[]): string;
  /** For dates and numbers. Without it, they are written as the browser does. */
  readonly locale?: string;
};

export const ENGLISH_TEXT: LoadedText = { tag: 'en', catalog: catalogFrom('en', english) };

export async function loadText(tag: LanguageTag): Promise<LoadedText> {
  if (tag === 'en') return ENGLISH_TEXT;
  return { tag, catalog: catalogFrom(tag, (await TRANSLATIONS[tag]()).default) };
}

/** Both functions may read a signal, so that a view follows a change of language. */
export function messagesFrom(text: () => LoadedText, locale: () => string | undefined): Messages {
  const messages: Messages = (group) => text().catalog[group];
  messages.list = (items) =>
    new Intl.ListFormat(text().tag, { type: 'unit' }).format(items.map(String));
  return Object.defineProperty(messages, 'locale', { get: locale });
}

export const inEnglish: Messages = messagesFrom(
  () => ENGLISH_TEXT,
  () => undefined,
);
