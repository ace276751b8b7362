import { capitals, type Language } from './language.ts';

export const ENGLISH: Language = {
  tag: 'en',
  alphabet: 'abcdefghijklmnopqrstuvwxyz',
  keyRows: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  letterFrom(character) {
    // Accents are dropped. Going through upper case turns the Turkish dotless ı, the key marked I, into i.
    const plain = character.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
    return /^[A-Z]$/.test(plain) ? plain.toLowerCase() : undefined;
  },
  display: capitals,
  listedLengths: [4, 5, 6, 7, 8],
};
