import { expect, test } from 'vitest';
import { define, loadLexicon, loadWords } from '../../../lib/core/index.ts';
import { quartilesOf } from '../../../lib/games/quartiles/rules/puzzle.ts';
import { loadDaily, loadThemes } from '../../../lib/games/quartiles/rules/puzzle-files.ts';
import { lookUp } from '../../../lib/words/definitions.ts';
import { asHint, loadMeaningHint } from '../../../lib/words/meaning-hint.ts';
import { readReviewText } from '../../../scripts/words/review.ts';

const lists = await Promise.all([4, 5, 6, 7, 8].map(loadWords));
const secrets = lists.flatMap(({ answers }) => answers);

test('every secret has a meaning that can serve as a hint', async () => {
  const hints = await Promise.all(secrets.map((word) => loadMeaningHint(word)));
  expect(secrets.filter((_, index) => !hints[index])).toEqual([]);
});

test('the first sense of five-letter secrets, and of the Quartiles of themes and 2027, is reviewed', async () => {
  const reviewed = new Set(readReviewText('meanings').match(/^[a-z]+/gm));
  const year = await Promise.all(Array.from({ length: 365 }, (_, index) => loadDaily(366 + index)));
  const boards = [...year, ...(await loadThemes()).values()];
  const words = [...lists[1].answers, ...boards.flatMap(({ tiles }) => quartilesOf(tiles))];
  expect(words.filter((word) => !reviewed.has(word))).toEqual([]);
});

test.each(
  Object.entries({
    skunk: /animal|mammal/,
    snowflake: /crystal|ice/,
    tormentor: /someone|person/,
    where: /place/,
    phoenix: /bird/,
    he: /man/,
    sank: /water|down/,
    sprang: /jump|leap/,
    ' Otter ': /animal|mammal/,
  }),
)('the first meaning of %j is the everyday one', async (word, meaning) =>
  expect((await define(word))[0]).toMatch(meaning),
);

test('every reviewed word has a meaning, so no two are forms of each other', async () => {
  const reviewed = readReviewText('meanings').match(/^[a-z]+(?= )/gm);
  const meanings = await Promise.all(reviewed.map(define));
  expect(reviewed.filter((_, index) => meanings[index].length === 0)).toEqual([]);
});

test('define() has the secrets of another language, with or without accents, and is English under map()', async () => {
  expect(await define('Adler', 'de')).toEqual([expect.stringContaining('Greifvogel')]);
  expect(await define('ÁRBOL', 'es')).toEqual(await define('arbol', 'es'));
  expect(await define('árbol', 'es')).toHaveLength(1);
  expect(await define('otter', 'fr')).toEqual([]);
  expect(await Promise.all(['otter', 'skunk'].map(define))).toEqual([
    await define('otter', 'en'),
    await define('skunk'),
  ]);
  await expect(define('otter', 'sv')).rejects.toThrow(/^language/);
});

test('a themed board has its theme’s sense', async () => {
  const [, word, theme] = /^(\w+)@(\S+) /m.exec(readReviewText('meanings'));
  const [plain, themed] = await Promise.all([lookUp(word), lookUp(word, theme)]);
  expect(themed.senses[0]).not.toEqual(plain.senses[0]);
  expect(await lookUp(word, 'another')).toEqual(plain);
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
)('%s is defined as %s', async (word, base) => expect((await lookUp(word)).base).toBe(base));

test('a name is not a meaning, and a non-word has none', async () => {
  expect((await define('crane')).join()).not.toMatch(/United States|constellation/);
  expect(await Promise.all(['zzzzz', '', '../a', 'a@b'].map(define))).toEqual([[], [], [], []]);
  await expect(define(5)).rejects.toThrow('word must be a string');
});

test('no secret’s or Quartile’s hint contains the word, its base or its first letters', async () => {
  const leaks = [];
  for (const word of [...secrets, ...(await loadLexicon()).targets]) {
    const found = await lookUp(word);
    const giveaway = new RegExp(`${word}|${found?.base}|\\b${word.slice(0, 5)}`, 'i');
    if (found && giveaway.test(asHint(word, found) ?? '')) leaks.push(word);
  }
  expect(leaks).toEqual([]);
});

test.each([
  ['baker', 'one paid to Bake bread in a hot bakery', 'one paid to ___ bread in a hot ___'],
  ['buddy', 'a close friend who joins his buddies', 'a close friend who joins his ___'],
  ['sunflower', 'a tall yellow flower facing the sun', 'a tall yellow ___ facing the ___'],
  ['educate', 'give an education to', undefined],
  ['skater', 'someone who skates', undefined],
])('a hint for %s blanks its relatives, and must still say something', (word, text, hint) =>
  expect(asHint(word, { base: word, senses: [{ text }] })).toBe(hint),
);
