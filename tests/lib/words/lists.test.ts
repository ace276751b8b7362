import { expect, test } from 'vitest';
import schedule from '../../../data/schedules/wordle.json';
import { loadWordSource } from '../../../lib/games/wordle/rules/word-source.ts';
import { loadWords } from '../../../lib/words/load.ts';
import { isUnsuitable } from '../../../lib/words/unsuitable.ts';
import { buildWords } from '../../../scripts/words/recipe.ts';
import { readReview } from '../../../scripts/words/review.ts';
import { buildSchedule } from '../../../scripts/words/schedule.ts';
import { digestOf, PUBLISHED_DAYS } from '../../support/published.ts';

const { answers, guesses } = await loadWords(5);
const wordSource = await loadWordSource();
const days = schedule.match(/.{5}/g);

test.each([4, 5, 6, 7, 8])(
  'the shipped lists of length %i are what the recipe gives',
  async (length) => {
    const words = await loadWords(length);
    expect(buildWords(length)).toMatchObject(words);
    expect(words.answers.length).toBeGreaterThan(length > 4 ? 1500 : 600);
    expect(words.answers.filter(isUnsuitable)).toEqual([]);
  },
);

test('the secrets include FLUFF, CANNY and SPOON, and no blocked word or plain inflection', () => {
  expect(answers).toEqual(expect.arrayContaining(['fluff', 'canny', 'spoon']));
  const unwanted = [...readReview('blocked'), 'awing', 'haler', 'books', 'baked', 'nicer'];
  expect(answers.filter((word) => unwanted.includes(word))).toEqual([]);
});

test('no irregular plural, American-only spelling or insult is a secret or an unpublished daily', () => {
  const secrets = new Set([...answers, ...days.slice(PUBLISHED_DAYS)]);
  const unwanted = ['teeth', 'geese', 'women', 'color', 'labor', 'fiber', 'queer', 'prick'];
  expect(unwanted.filter((word) => secrets.has(word))).toEqual([]);
  expect(days.slice(PUBLISHED_DAYS).filter((word) => !answers.includes(word))).toEqual([]);
});

test.each(['april', 'monday', 'wifi', 'french', 'english', 'emoji', 'covid'])(
  '%s is a real word to guess',
  async (word) => expect((await loadWords(word.length)).guesses).toContain(word),
);

test('every secret and every listed guess is a word, and nothing between them is', () => {
  expect([...answers, ...guesses, ...days].filter((word) => !wordSource.isWord(word))).toEqual([]);
  expect(['aaaaa', 'crana', 'zzzzz', 'cran', ''].filter(wordSource.isWord)).toEqual([]);
});

test('a length without a list is refused by name', async () => {
  await expect(loadWords(3)).rejects.toThrow('no word list for length 3');
});

test('the dailies of 2026 to 2031 are frozen, and all differ', () => {
  expect(digestOf(days.slice(0, PUBLISHED_DAYS).join('')), 'the published days').toBe(
    '4f168ba86e48c5951923164259312081eaeca1f7ef479a38607f840dfeecc09a',
  );
  expect(digestOf(days.slice(0, 2191).join(''))).toBe(
    '980d9efcdf91b8fbbfd02cd739d41742fdeb16b1f7f0082051c568ee550ef999',
  );
  expect(new Set(days).size).toBe(2191);
  expect([1, 2191, 2192].map(wordSource.dailySecret)).toEqual([days[0], days[2190], days[0]]);
});

test('blocking a word leaves a published day alone, and replaces a later one in place', () => {
  const today = 1000;
  const [published, later] = [days[today + 88], days[today + 89]];
  const fewer = answers.filter((word) => word !== published && word !== later);
  const rebuilt = buildSchedule(days, fewer, today);
  expect(days.filter((word, index) => rebuilt[index] !== word)).toEqual([later]);
});

test('the word source knows every real word, and no near miss', () => {
  const real = new Set(guesses);
  const sample = guesses.filter(
    (word, index) =>
      index % 40 === 0 || word[0] !== guesses[index - 1][0] || word[0] !== guesses[index + 1]?.[0],
  );
  for (const word of sample.flatMap((one) => [one, `${one.slice(0, 4)}q`, one.slice(0, 4)]))
    expect(wordSource.isWord(word), word).toBe(real.has(word));
});
