import type { Language } from './language.ts';
import { latinLanguage } from './latin.ts';

export const DUTCH: Language = latinLanguage({
  tag: 'nl',
  keyRows: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  ligatures: new Map([['ĳ', 'ij']]),
});
