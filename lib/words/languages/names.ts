/** A language's name in another, or else in itself as it stands at the head of a line. */
export function languageName(tag: string, locale?: string): string {
  const name = new Intl.DisplayNames(locale ?? tag, { type: 'language' }).of(tag) ?? tag;
  return locale ? name : name.charAt(0).toUpperCase() + name.slice(1);
}
