import type { Catalogs } from './catalogs.ts';

export type Messages = {
  /**
   * Gives a catalog in the interface's language. A screen imports the English catalog of its own
   * text, which names the catalog and is its type, so each catalog loads with the code that uses it.
   */
  <Catalog extends { catalogName: keyof Catalogs }>(english: Catalog): Catalog;
  /** For dates and numbers. Without it, they are written as the browser does. */
  readonly locale?: string;
};

export const inEnglish: Messages = (english) => english;

/** @param locale Reads a signal, as `translated` does, so that a view follows a change of language. */
export function messagesFrom(
  translated: () => Partial<Catalogs>,
  locale: () => string | undefined,
): Messages {
  function messages<Catalog extends { catalogName: keyof Catalogs }>(english: Catalog): Catalog {
    const found = translated()[english.catalogName];
    // The same object each time, since effects depend on it.
    return found ? Object.assign(found, { ...english, ...found }) : english;
  }
  return Object.defineProperty(messages, 'locale', { get: locale });
}
