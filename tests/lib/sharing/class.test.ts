import Papa from 'papaparse';
import { expect, test } from 'vitest';
import {
  cellText,
  classTablesOf,
  csvOf,
  hardestOf,
} from '../../../lib/sharing/class/class-table.ts';
import { pupilCode, readHandIns } from '../../../lib/sharing/class/pupil-code.ts';
import codes from '../../fixtures/codes-friends-1.json';
import { classOfThirty } from '../../support/pupils.ts';

const cat = (guesses, hinted = false) => ({ day: 360, word: 'cat', guesses, hinted });
const codeOf = (name, ...days) => pupilCode({ listId: 'spring', title: '4B', name, days });
const rowsOf = (text) =>
  classTablesOf(readHandIns(text).handIns).flatMap(({ pupils, words }) =>
    pupils.map(({ name, days }) =>
      [name, ...words.map(({ key }) => cellText(days.get(key)))].join(' '),
    ),
  );

test.each([
  ['a form’s spreadsheet', (code, at) => `12/31/2026 9:0${at}\tpupil${at}@example.com\t"${code}"`],
  [
    'mail that is quoted and wrapped',
    (code) => `From: a pupil\n> Here is mine: ${code.match(/.{1,40}/g).join('\r\n> ')}\n> Bye`,
  ],
])('a class of thirty is read from %s', (_, write) => {
  const { handIns, damagedOn } = readHandIns(classOfThirty().map(write).join('\n'));
  const [table] = classTablesOf(handIns);
  expect([table.pupils.length, table.words.length, damagedOn]).toEqual([30, 5, []]);
  expect(hardestOf(table, 1)).toMatchObject([{ word: 'rhythm', missed: 10, played: 30 }]);
});

test('codes that are pasted with nothing between them are all read', () => {
  expect(readHandIns(classOfThirty().join('')).handIns).toHaveLength(30);
});

test('a code of version 1 opens whole', () => {
  expect(readHandIns(codes.pupil).handIns).toEqual([
    {
      listId: 'spring',
      title: '4B',
      name: 'Zoë',
      days: [cat(2, true), { day: 363, word: 'größe', guesses: 0, hinted: false }],
    },
  ]);
});

test('a pupil’s later code adds to the earlier, and a namesake has a row of their own', () => {
  const dog = { day: 361, word: 'dog', guesses: 0, hinted: false };
  expect(
    rowsOf(
      [codeOf('Sam', cat(2)), codeOf('sam ', cat(2), dog), codeOf('Sam', cat(3, true))].join(),
    ),
  ).toEqual(['Sam 2 X', 'Sam (2) 3* ']);
});

test('a code that is cut short is named by its line, and the others are read', () => {
  const text = [
    codeOf('Ann', cat(1)),
    codeOf('Bo', cat(2)).slice(0, -12),
    codeOf('Cy', cat(3)),
  ].join('\n');
  expect([rowsOf(text), readHandIns(text).damagedOn]).toEqual([['Ann 1', 'Cy 3'], [2]]);
});

test('no cell of the CSV can be a formula', () => {
  const names = ['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '＝1', 'a";=1'];
  const [cells] = Papa.parse(csvOf([names]), { delimiter: ',' }).data;
  expect(cells).toEqual([...names.slice(0, -1).map((name) => `'${name}`), 'a";=1']);
});
