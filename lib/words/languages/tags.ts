/** The languages that have words, by their BCP 47 tags. */
export const LANGUAGE_TAGS = ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl'] as const;

export type LanguageTag = (typeof LANGUAGE_TAGS)[number];

/** The tag of a locale such as `de-CH`, if it is one of these. */
export const tagOf = (locale: string | undefined): LanguageTag | undefined =>
  LANGUAGE_TAGS.find((tag) => tag === locale?.split('-')[0]);

/** Where the words and the text are those of one country. */
const VARIETIES: Partial<Record<string, string>> = { pt: 'pt-BR' };

/** A language's name in another, or else in itself as it stands at the head of a line. */
export function languageName(tag: string, locale?: string): string {
  const name =
    new Intl.DisplayNames(locale ?? tag, { type: 'language' }).of(VARIETIES[tag] ?? tag) ?? tag;
  return locale ? name : name.charAt(0).toUpperCase() + name.slice(1);
}
