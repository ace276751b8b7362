/** The languages that have words, by their BCP 47 tags. */
export const LANGUAGE_TAGS = ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl'] as const;

export type LanguageTag = (typeof LANGUAGE_TAGS)[number];

/** The tag of a locale such as `de-CH`, if it is one of these. */
export const tagOf = (locale: string | undefined): LanguageTag | undefined =>
  LANGUAGE_TAGS.find((tag) => tag === locale?.split('-')[0]);
