import * as v from 'valibot';

/** `localStorage` and `sessionStorage`, which a page writes at once. A browser may refuse either, or fill it. */
export type Area = 'localStorage' | 'sessionStorage';

/** The texts whose keys have a prefix, by the rest of their key. */
export function textsUnder(area: Area, prefix: string): [key: string, text: string][] {
  try {
    const storage = globalThis[area];
    return Object.keys(storage)
      .filter((key) => key.startsWith(prefix))
      .sort()
      .map((key) => [key.slice(prefix.length), storage.getItem(key) ?? '']);
  } catch {
    return [];
  }
}

/** The same as JSON that fits a schema. */
export function valuesUnder<T>(
  area: Area,
  prefix: string,
  schema: v.GenericSchema<unknown, T>,
): [key: string, value: T][] {
  const asJson = v.pipe(v.string(), v.parseJson(), schema);
  return textsUnder(area, prefix).flatMap(([key, text]): [string, T][] => {
    const read = v.safeParse(asJson, text);
    return read.success ? [[key, read.output]] : [];
  });
}

/** Stores a text, or removes its key if there is none. Returns whether the browser let it. */
export function writeText(area: Area, key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
