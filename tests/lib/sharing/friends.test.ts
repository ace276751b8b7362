import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readResults } from '../../../lib/core/index.ts';
import { wordleFormat } from '../../../lib/games/wordle/rules/result-format.ts';
import { withResults } from '../../../lib/sharing/friends/add-results.ts';
import {
  nameOf,
  withMe,
  withMerged,
  withOtherCopy,
  withRemoved,
  withRenamed,
} from '../../../lib/sharing/friends/group.ts';
import {
  headToHead,
  playersIn,
  seriesIn,
  spanAround,
  standingsOf,
} from '../../../lib/sharing/friends/standings.ts';
import { finish } from '../../../lib/steps.ts';
import { friendGroups } from '../../../lib/storage/kinds/friends.ts';
import fixture from '../../fixtures/friends-1.json';
import { EXPORTS, timesResult, weekOfMessages } from '../../support/chats.ts';

// Monday 2026-12-21 is day 355, and the Times' number 2,011.
const [MONDAY, TODAY, TIMES] = [355, 361, 'times wordle en'];
const EMPTY = { name: 'Family', people: [] };
const CHAT = EXPORTS.iphone(weekOfMessages(2011));

const add = async (group, text) =>
  finish(
    withResults(group, await readResults(text), ({ name }) => (name ? { name } : 'me'), TODAY),
  );
const family = async () => (await add(EMPTY, CHAT)).group;

const standings = (group, series = TIMES, own = new Map()) =>
  standingsOf(
    finish(playersIn(group, series, wordleFormat, own)),
    wordleFormat,
    spanAround('week', MONDAY + 3, 1),
  );
const table = (...given) =>
  standings(...given).map(
    ({ place, name, average, wins, scores }) =>
      `${place} ${name} ${average.toFixed(2)} ${wins}/${scores.size}`,
  );

// The sums are 11, 25, 26 and 25, with 7 for a loss.
const WEEK_TABLE = [
  '1 +44 7700 900123 2.75 4/4',
  '2 Anna 3.57 7/7',
  '3 Ben 4.33 5/6',
  '4 Grandma Jo 5.00 4/5',
];

test('four people’s week gives the standings that were worked out by hand', async () => {
  const group = await family();
  expect(table(group)).toEqual(WEEK_TABLE);
  const [, anna, ben] = standings(group);
  expect(headToHead(anna, ben, wordleFormat)).toEqual({ better: 4, level: 0, worse: 2 });
});

test('a group of version 1 opens whole', () => {
  const [[, { group }]] = friendGroups.readEach(fixture);
  expect(table(group)).toEqual(WEEK_TABLE);
  expect(standings(group)[1].days.get(TODAY).grid).toHaveLength(4);
});

test('pasting twice is the same as once, and nothing of the chat is kept', async () => {
  const group = await family();
  const again = await add(group, CHAT);
  expect([again.group, [...again.added], [...again.skipped]]).toEqual([group, [], [['known', 22]]]);
  expect(JSON.stringify(group)).not.toMatch(/dentist|Phew/);
});

test('a chat gives the same table in whatever parts it is pasted', async () => {
  const messages = weekOfMessages(2011);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(messages), async (some) => {
      const first = await add(EMPTY, EXPORTS.android(some));
      expect(table((await add(first.group, CHAT)).group)).toEqual(WEEK_TABLE);
      expect(table(withOtherCopy(first.group, await family()))).toEqual(WEEK_TABLE);
    }),
    { numRuns: 25 },
  );
});

test('each series has its table, a hint costs a guess, and what is no daily is skipped with its reason', async () => {
  const { group, skipped } = await add(
    EMPTY,
    EXPORTS.android(
      [
        'Tilebreak Wordle #355 3/6 (2 hints)',
        'Tilebreak Wordle #355 2/6',
        'Tilebreak Wordle ES #355 3/6',
        timesResult(2011, 2),
        'Tilebreak Wordle #356 (practice) 1/6',
        'Tilebreak Wordle Unlimited 1/6',
        'Tilebreak Wordle #3 1/6 · own list',
        timesResult(9999, 2),
      ].map((text) => ['Anna', text]),
    ),
  );
  expect(
    ['tilebreak wordle en', 'tilebreak wordle es', TIMES].map((series) => table(group, series)),
  ).toEqual([['1 Anna 4.00 1/1'], ['1 Anna 3.00 1/1'], ['1 Anna 2.00 1/1']]);
  expect(seriesIn(group)).toHaveLength(3);
  expect([...skipped.keys()].toSorted()).toEqual(['future', 'list', 'other', 'practice', 'second']);
});

test('the player’s own days are in the table, under their name once they have given it', async () => {
  const { group } = await add(
    EMPTY,
    'Anna: Tilebreak Wordle #355 3/6\nSam: Tilebreak Wordle #356 6/6',
  );
  const own = new Map([[356, { won: true, guesses: 2, hinted: false }]]);
  expect(table(group, 'tilebreak wordle en', own)).toEqual([
    '1  2.00 1/1',
    '2 Anna 3.00 1/1',
    '3 Sam 6.00 1/1',
  ]);
  expect(table(withMe(group, 'Sam'), 'tilebreak wordle en', own)).toEqual([
    '1 Sam 2.00 1/1',
    '2 Anna 3.00 1/1',
  ]);
});

test('a rename, a merge and a removal hold through the next paste and an older backup', async () => {
  const before = await family();
  const changed = withRemoved(
    withMerged(withRenamed(before, 'Anna', 'Mum'), '+44 7700 900123', 'Grandma Jo'),
    'Ben',
  );
  for (const group of [changed, (await add(changed, CHAT)).group, withOtherCopy(changed, before)]) {
    expect(table(group)).toEqual(['1 Mum 3.57 7/7', '2 Grandma Jo 4.43 6/7']);
    expect(group.people.map(nameOf)).toEqual(['Mum', 'Ben', 'Grandma Jo']);
  }
});

test('talk about a score gives way to the result with its grid, and a wrong result can be replaced', async () => {
  const talk = 'Ben: Wordle 2,011 2/6 is amazing, Anna!';
  const both = `${talk}\nBen: ${timesResult(2011, 5)}`;
  expect(table((await add(EMPTY, both)).group)).toEqual(['1 Ben 5.00 1/1']);
  const wrong = (await add(EMPTY, talk)).group;
  const { group } = finish(
    withResults(wrong, await readResults(both), ({ name }) => ({ name }), TODAY, true),
  );
  expect(table(group)).toEqual(['1 Ben 5.00 1/1']);
});

test('a backup in which two names were merged counts that person once', async () => {
  const ours = await family();
  const theirs = withMerged(ours, '+44 7700 900123', 'Grandma Jo');
  expect(table(withOtherCopy(ours, theirs))).toEqual(table(theirs));
});
