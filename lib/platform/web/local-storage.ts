/** The texts in `localStorage` whose keys have a prefix, by the rest of their key. */
export const textsUnder = (prefix: string): [key: string, text: string][] =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .sort()
    .map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? '']);
