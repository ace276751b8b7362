import type { Language } from './language.ts';

const LISTS = new Map([
  [4, () => import('../../data/words/4.json')],
  [5, () => import('../../data/words/5.json')],
  [6, () => import('../../data/words/6.json')],
  [7, () => import('../../data/words/7.json')],
  [8, () => import('../../data/words/8.json')],
]);

export const ENGLISH: Language = {
  tag: 'en',
  alphabet: 'abcdefghijklmnopqrstuvwxyz',
  keyRows: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  letterFrom(character) {
    // Accents are dropped. Going through upper case turns the Turkish dotless ı, the key marked I, into i.
    const plain = character.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
    return /^[A-Z]$/.test(plain) ? plain.toLowerCase() : undefined;
  },
  display: (word) => word.toUpperCase(),
  listedLengths: [...LISTS.keys()],
  async loadCodedWords(length) {
    const load = LISTS.get(length);
    if (!load) throw new RangeError(`There is no word list for length ${length}.`);
    return (await load()).default;
  },
};
