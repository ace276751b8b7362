import { expect, test } from 'vitest';
import { loadLexicon, loadWords } from '../../../lib/core.ts';
import { asHint, define } from '../../../lib/words/definitions.ts';

test('at least 93% of five-letter answers have a definition', async () => {
  const { answers } = await loadWords(5);
  const found = (await Promise.all(answers.map(define))).filter(Boolean);
  console.log(`${found.length} of ${answers.length} five-letter answers have a definition.`);
  expect(found.length / answers.length).toBeGreaterThanOrEqual(0.93);
});

test.each(
  Object.entries({
    hoped: 'hope',
    hopped: 'hop',
    taxes: 'tax',
    happier: 'happy',
    geese: 'goose',
    began: 'begin',
    using: 'use',
    baker: 'baker',
  }),
)('%s is defined as %s', async (word, base) => expect((await define(word)).base).toBe(base));

test('a name is not a meaning, and a non-word has none', async () => {
  expect(JSON.stringify(await define('crane'))).not.toMatch(/United States|constellation/);
  expect(await define('zzzzz')).toBeUndefined();
});

test('no secret’s or Quartile’s hint contains the word or its base', async () => {
  const lists = await Promise.all([4, 5, 6, 7, 8].map(loadWords));
  const leaks = [];
  for (const word of [
    ...lists.flatMap(({ answers }) => answers),
    ...(await loadLexicon()).targets,
  ]) {
    const found = await define(word);
    if (found && new RegExp(`${word}|${found.base}`, 'i').test(asHint(word, found).join()))
      leaks.push(word);
  }
  expect(leaks).toEqual([]);
});

test('a hint also blanks the word’s relatives', () => {
  const senses = [{ part: 'noun', text: 'one who Bakes; the baking trade' }];
  expect(
    asHint('baker', {
      base: 'baker',
      senses: [{ ...senses[0], text: 'one paid to Bake in a bakery' }],
    }),
  ).toEqual(['one paid to ___ in a ___']);
  expect(asHint('skater', { base: 'skater', senses: [{ text: 'someone who skates' }] })).toEqual([
    'someone who ___',
  ]);
  expect(asHint('bake', { base: 'bake', senses })).toEqual(['one who ___; the ___ trade']);
});
