import type { Language } from './language.ts';

/** Letters of other scripts, and the marks that the Greek and Hebrew layouts have on Q and W. */
const OTHER_SCRIPT = /^(?:[^\p{sc=Latin}\P{L}]|\p{M})+Key|^[;/]KeyQ|^'KeyW/u;

/** The accents of the Latin script, as characters of their own. */
const ACCENT = /^[\u0300-\u036f]$/;

/** The letter of the language that is this one with an accent: Ñ for N, Ä for A. */
const accented = ({ alphabet }: Language, letter: string): string =>
  [...alphabet].find((own) => own !== letter && own.normalize('NFD')[0] === letter) ?? letter;

/** What is typed after a letter, or after an accent that belongs to the letter before. */
export function withLetter(language: Language, typed: string, letter: string): string {
  if (!ACCENT.test(letter)) return typed + letter;
  return typed.slice(0, -1) + (language.letterFrom(typed.slice(-1) + letter) ?? '');
}

/**
 * The letter that a key types. On a layout of another script, that is the Latin letter which is
 * printed on the same key.
 */
export function letterOfKey(
  language: Language,
  { key, code, followsDeadKey }: { key: string; code: string; followsDeadKey?: boolean },
): string | undefined {
  if (ACCENT.test(key) && language.alphabet.length > 26) return key;
  const letter = language.letterFrom(OTHER_SCRIPT.test(key + code) ? code.slice(3) : key);
  // Outside a text field, some systems report a dead key and then the bare letter.
  return letter && followsDeadKey && /^[a-z]$/i.test(key) ? accented(language, letter) : letter;
}
