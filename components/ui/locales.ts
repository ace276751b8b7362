function isWellFormed(locale: string): boolean {
  try {
    return !!new Intl.Locale(locale);
  } catch {
    return false;
  }
}

/** The browser's languages, the most wanted first. On Linux it may name "C", which `Intl` throws at. */
export const browserLocales = (): string[] => navigator.languages.filter(isWellFormed);
