/**
 * Gives a catalog in the interface's language. A screen imports the English catalog of its own
 * text, which names the catalog and is its type, so each catalog loads with the code that uses it.
 */
export type Messages = <Catalog extends object>(english: Catalog) => Catalog;

export const inEnglish: Messages = (english) => english;
