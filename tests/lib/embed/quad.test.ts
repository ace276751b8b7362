import { expect, test } from 'vitest';
import { resolveQuadOptions } from '../../../entrypoints/widget/games/quad/options.ts';
import { blankDesign } from '../../../lib/embed/design.ts';
import { designOf, markupOf } from '../../../lib/embed/markup.ts';
import { readOptions } from '../../../lib/embed/options.ts';
import { quadSnippet } from '../../../lib/games/quad/rules/snippet.ts';
import { LANGUAGE_TAGS } from '../../../lib/words/languages/tags.ts';

const resolve = async (attributes) => resolveQuadOptions(attributes, readOptions(attributes));

const designWith = (puzzle, fields, more) => ({
  ...blankDesign('abc', 'quad-game'),
  puzzles: { 'quad-game': puzzle },
  fields,
  ...more,
});

test('without words it has our puzzles, and opens on the daily unless told otherwise', async () => {
  expect(await resolve({})).toMatchObject({ embed: {}, usualMode: 'daily', puzzle: '' });
  expect((await resolve({ mode: 'Unlimited' })).embed).toEqual({ mode: 'unlimited' });
});

test.each([
  [{ words: 'crane lemon mango tulip', mode: 'daily' }, 'crane,lemon,mango,tulip'],
  [{ words: '\ufeffCRANE,\r\nLémon; mango\ttulip,' }, 'crane,lemon,mango,tulip'],
  [{ words: '["crane", "lemon", "mango", "tulip"]' }, 'crane,lemon,mango,tulip'],
  [{ words: 'Señor senor árbol niños', language: 'es' }, 'señor,senor,arbol,niños'],
])('%j is the single puzzle %s', async (attributes, puzzle) => {
  const resolved = await resolve(attributes);
  expect([resolved.embed, resolved.puzzle]).toEqual([{ isSinglePuzzle: true }, puzzle]);
});

test.each([
  ['', 'It needs 4 words, and this list has 0.'],
  ['crane lemon mango', 'this list has 3'],
  ['crane lemon mango tulip peach', 'this list has 5'],
  ['crane lemon fig tulip', 'Word 3 is “fig”. It has 3 letters, and needs 5.'],
  ['crane lemons mango tulip', 'Word 2 is “lemons”. It has 6 letters'],
  ['cr4ne lemon mango tulip', '“4” is not a letter'],
  ['crane lemon mango CRÂNE', 'Word 4 is “CRÂNE”. It is in the list twice.'],
])('the words %j name their fault, and make no snippet', async (words, message) => {
  const error = await resolve({ words }).catch((thrown) => thrown);
  expect([error.option, error.message]).toEqual(['words', expect.stringContaining(message)]);
  expect(quadSnippet.isFaulty(designWith('four', { four: words }))).toBe(true);
  expect(quadSnippet.isFaulty(designWith('ours', { four: words }))).toBe(false);
  expect(() => quadSnippet.designFrom({ words })).toThrow();
});

test.each([
  [designWith('ours', {}), {}],
  [
    designWith('ours', { four: 'a b', language: 'de' }, { mode: 'unlimited' }),
    { mode: 'unlimited', language: 'de' },
  ],
  [
    designWith('four', { four: 'Crane,\nlemon mango tulip' }, { mode: 'daily' }),
    { words: 'crane lemon mango tulip' },
  ],
  [
    designWith('four', { four: 'Größe äpfel süßer stoße', language: 'de' }),
    { words: 'größe äpfel süßer stoße', language: 'de' },
  ],
])('a design gives its attributes, and is read back from them, case %#', (design, attributes) => {
  const markup = markupOf(quadSnippet, design, 69);
  expect(markup.attributes).toEqual({ ...attributes, 'storage-key': 'tilebreak-abc' });
  expect(markupOf(quadSnippet, designOf(quadSnippet, markup, 'spare'), 69)).toEqual(markup);
});

test.each(LANGUAGE_TAGS)('the sample words in %s have no fault', (language) => {
  expect(quadSnippet.isFaulty(designWith('four', { language }))).toBe(false);
});
