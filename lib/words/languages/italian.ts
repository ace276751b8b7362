import type { Language } from './language.ts';
import { latinLanguage } from './latin.ts';

export const ITALIAN: Language = latinLanguage({
  tag: 'it',
  keyRows: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
});
