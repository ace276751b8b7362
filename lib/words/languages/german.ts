import type { Language } from './language.ts';
import { latinLanguage } from './latin.ts';

export const GERMAN: Language = latinLanguage({
  tag: 'de',
  alphabet: 'abcdefghijklmnopqrstuvwxyzäöüß',
  keyRows: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß'],
});
