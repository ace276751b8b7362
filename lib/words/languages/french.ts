import type { Language } from './language.ts';
import { latinLanguage } from './latin.ts';

export const FRENCH: Language = latinLanguage({
  tag: 'fr',
  keyRows: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  ligatures: new Map([
    ['œ', 'oe'],
    ['æ', 'ae'],
  ]),
});
