import { expect, test } from 'vitest';
import { buildRounds } from '../../../scripts/words/languages/rounds.ts';

const answers = Array.from({ length: 1000 }, (_, index) => `w${index}`);
const days = buildRounds([], answers, 1);
const changesIn = (rebuilt) => rebuilt.filter((word, index) => word !== days[index]).length;

function expectRounds(schedule, ...sizes) {
  let start = 0;
  for (const size of sizes) {
    expect(new Set(schedule.slice(start, start + size)).size).toBe(size);
    start += size;
  }
  const soon = (word, index) => schedule.slice(index + 1, index + 365).includes(word);
  expect(schedule.filter(soon)).toEqual([]);
}

test('a word returns only when all have been used, and a year after its last turn at the soonest', () => {
  expect(days).toHaveLength(2191);
  expectRounds(days, 1000, 1000, 191);
});

test.each([1, 950, 3000])('with the same words, a rebuild on day %i changes nothing', (today) => {
  expect(buildRounds(days, answers, today)).toEqual(days);
});

test('a removed word keeps its published day, and loses the later ones', () => {
  const today = 300;
  const [published, later] = [days[today + 88], days[today + 89]];
  const fewer = answers.filter((word) => word !== published && word !== later);
  const rebuilt = buildRounds(days, fewer, today);
  expect(rebuilt.slice(0, today + 89)).toEqual(days.slice(0, today + 89));
  expect(rebuilt.slice(today + 89).filter((word) => !fewer.includes(word))).toEqual([]);
  expectRounds(rebuilt, 999, 998);
  expect(changesIn(rebuilt)).toBeLessThan(20);
  expect(buildRounds(rebuilt, fewer, 1500)).toEqual(rebuilt);
});

test.each([
  [300, [1001, 1001]],
  [1200, [1000, 1001]],
])('a word added on day %i has its turn before the next round', (today, sizes) => {
  const more = [...answers, 'new'];
  const rebuilt = buildRounds(days, more, today);
  expect(rebuilt.slice(0, today + 89)).toEqual(days.slice(0, today + 89));
  expectRounds(rebuilt, ...sizes);
  expect(changesIn(rebuilt)).toBeLessThan(20);
  expect(buildRounds(rebuilt, more, 2100)).toEqual(rebuilt);
});
