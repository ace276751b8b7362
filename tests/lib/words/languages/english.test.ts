import { expect, test } from 'vitest';
import { ENGLISH } from '../../../../lib/words/languages/english.ts';
import { wordFrom } from '../../../../lib/words/languages/typed.ts';

test.each(Object.entries({ z: 'z', Q: 'q', é: 'e', Ü: 'u', I: 'i', ı: 'i', İ: 'i' }))(
  'the key %s types %s',
  (key, letter) => expect(ENGLISH.letterFrom(key)).toBe(letter),
);

test.each(['Dead', 'F5', 'Enter', '1', ' ', 'ß', 'ж', ''])('the key "%s" types nothing', (key) => {
  expect(ENGLISH.letterFrom(key)).toBeUndefined();
});

test.each(['crane', ' CRANE\r\n', '“Crane”,', '\ufeffcrane', 'cra\u0302ne', 'ｃｒａｎｅ'])(
  'pasting %j gives CRANE',
  (text) => expect(wordFrom(ENGLISH, text)).toBe('crane'),
);

test.each(['two words', 'cr4ne', '', '<b>a</b>', 'слово'])('%j is not one word', (text) => {
  expect(wordFrom(ENGLISH, text)).toBeUndefined();
});
