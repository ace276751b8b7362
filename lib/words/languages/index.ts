import { DUTCH } from './dutch.ts';
import { ENGLISH } from './english.ts';
import { FRENCH } from './french.ts';
import { GERMAN } from './german.ts';
import { ITALIAN } from './italian.ts';
import type { Language } from './language.ts';
import { PORTUGUESE } from './portuguese.ts';
import { SPANISH } from './spanish.ts';

/** Their letters and keys, which weigh less together than the code to load one. Words load on demand. */
export const LANGUAGES = [ENGLISH, SPANISH, FRENCH, GERMAN, PORTUGUESE, ITALIAN, DUTCH];

/** English, for a tag that this build does not know. */
export const languageOf = (tag: string | undefined): Language =>
  LANGUAGES.find((language) => language.tag === tag) ?? ENGLISH;

/** Such as QWERTY. */
export const layoutNameOf = ({ keyRows }: Language): string =>
  keyRows.join('').slice(0, 6).toUpperCase();
