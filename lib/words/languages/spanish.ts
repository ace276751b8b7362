import type { Language } from './language.ts';
import { latinLanguage } from './latin.ts';

export const SPANISH: Language = latinLanguage({
  tag: 'es',
  alphabet: 'abcdefghijklmnñopqrstuvwxyz',
  keyRows: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
});
