import type { Language } from './language.ts';

/** Letters of other scripts, and the marks that the Greek and Hebrew layouts have on Q and W. */
const OTHER_SCRIPT = /^(?:[^\p{sc=Latin}\P{L}]|\p{M})+Key|^[;/]KeyQ|^'KeyW/u;

/**
 * The letter that a key types. On a layout of another script, that is the Latin letter which is
 * printed on the same key.
 */
export function letterOfKey(
  language: Language,
  { key, code }: { key: string; code: string },
): string | undefined {
  return language.letterFrom(OTHER_SCRIPT.test(key + code) ? code.slice(3) : key);
}
