/** The languages that have words, by their BCP 47 tags. */
export const LANGUAGE_TAGS = ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl'] as const;

export type LanguageTag = (typeof LANGUAGE_TAGS)[number];
