import { expect, test } from 'vitest';
import { languageOf } from '../../../../lib/words/languages/index.ts';
import { letterOfKey } from '../../../../lib/words/languages/keys.ts';
import { LANGUAGE_TAGS } from '../../../../lib/words/languages/tags.ts';
import { plainWord, wordFrom } from '../../../../lib/words/languages/typed.ts';

test.each(LANGUAGE_TAGS)(
  'in %s each letter has one key and one capital, which types it',
  async (tag) => {
    const language = languageOf(tag);
    const letters = [...language.alphabet];
    expect(language.tag).toBe(tag);
    expect([...language.keyRows.join('')].sort()).toEqual(letters.toSorted());
    expect([...language.display(language.alphabet)].map(language.letterFrom)).toEqual(letters);
  },
);

test.each([
  ['es', 'NIÑOS', 'niños'],
  ['es', 'Cañón', 'cañon'],
  ['es', 'güero', 'guero'],
  ['fr', 'CŒUR', 'coeur'],
  ['fr', 'cæcum', 'caecum'],
  ['fr', 'Leçon', 'lecon'],
  ['de', 'GRÖẞE', 'größe'],
  ['de', 'GRÖSSE', 'grösse'],
  ['de', 'Cafés', 'cafes'],
  ['pt', 'AÇÕES', 'acoes'],
  ['pt', 'señor', 'senor'],
  ['it', 'Città', 'citta'],
  ['nl', 'Ĳzer', 'ijzer'],
  ['nl', 'skiën', 'skien'],
  ['en', 'NIÑOS', 'ninos'],
])('in %s, %s is played as %s: typed or pasted, composed or not', async (tag, text, word) => {
  const language = languageOf(tag);
  for (const form of [text.normalize('NFC'), text.normalize('NFD')]) {
    expect(plainWord(language, form)).toBe(word);
    expect(wordFrom(language, ` «${form}»\n`)).toBe(word);
  }
});

test.each([
  ['es', 'n\u0303', 'Semicolon', 'ñ'],
  ['de', 'ß', 'Minus', 'ß'],
  ['de', 'Ä', 'Quote', 'ä'],
  ['fr', 'a', 'KeyQ', 'a'],
  ['fr', 'œ', 'KeyO', 'oe'],
  ['it', 'ı', 'KeyI', 'i'],
  ['es', 'ж', 'KeyA', 'a'],
  ['es', 'Dead', 'Quote', undefined],
  ['es', 'ß', 'KeyS', undefined],
  ['en', 'œ', 'KeyO', undefined],
])('in %s the key %s at %s types %s', async (tag, key, code, letters) => {
  expect(letterOfKey(languageOf(tag), { key, code })).toBe(letters);
});

test('ß is shown on one tile, and never as SS', async () => {
  expect(languageOf('de').display('größe')).toBe('GRÖẞE');
});
