import type { Language } from './language.ts';
import { latinLanguage } from './latin.ts';

export const PORTUGUESE: Language = latinLanguage({
  tag: 'pt',
  keyRows: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
});
