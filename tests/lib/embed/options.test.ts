import { expect, test } from 'vitest';
import { dayOfDate } from '../../../lib/calendar/day.ts';
import { readOptions } from '../../../lib/embed/options.ts';
import { boardCode } from '../../../lib/games/quartiles/rules/link.ts';
import { readOwnBoard } from '../../../lib/games/quartiles/rules/own-board.ts';
import { challengeCode } from '../../../lib/games/wordle/rules/link.ts';
import { readOwnWords } from '../../../lib/games/wordle/rules/own-words.ts';
import { loadWordSource } from '../../../lib/games/wordle/rules/word-source.ts';

const FIVE = 'telescope astronaut satellite supernova meteorite';
const TILES = 'te le sco pe as tro na ut sa tel li ten su per no va me teo ri tes'.split(' ');
const challenge = challengeCode({ secret: 'crane', clue: 'A bird' });
const skyCode = boardCode({ tiles: TILES, title: 'Sky' });

/** The option at fault and the message that a site's owner gets. */
function faultOf(read) {
  try {
    read();
  } catch (error) {
    return { option: error.option, message: error.message };
  }
}

test('options are read in any case, and an empty one is unset', () => {
  expect(readOptions({ mode: ' Daily ', theme: '', controls: 'HINTS, stats' })).toEqual({
    mode: 'daily',
    controls: ['hints', 'stats'],
  });
});

test.each([
  'crane slate',
  '\ufeffCRANE,\r\nSlate,\r\n',
  '["crane", "slate"]',
  "['crane', 'slate']",
  'crâne;\tsla\u0301te',
  '“crane”\u00a0“slate”',
])('the list %j reads as the clean one does', (words) => {
  expect(readOwnWords({ words }).words).toEqual(['crane', 'slate']);
});

test('a code or a link brings its clue, its cuts and its title', () => {
  expect(readOwnWords({ secret: `https://example.com/#${challenge}` })).toMatchObject({
    words: ['crane'],
    clues: new Map([['crane', 'A bird']]),
  });
  const long = challengeCode({ secret: 'neighborhood', clue: '' });
  expect([long.slice(0, 3), readOwnWords({ secret: long }).words]).toEqual([
    'w2.',
    ['neighborhood'],
  ]);
  expect(readOwnBoard(skyCode)).toMatchObject({ tiles: TILES, title: 'Sky' });
});

test.each([
  [{ secret: '' }, 'secret', 'A word is needed'],
  [{ secret: 'cr4ne' }, 'secret', '“4” is not a letter'],
  [{ secret: challenge.slice(0, -2) }, 'secret', 'cut short'],
  [{ secret: skyCode }, 'secret', 'for a Quartiles board'],
  [{ secret: 'crane', words: 'crane' }, 'words', 'either a secret or a list'],
  [{ words: ' , ' }, 'words', 'empty'],
  [{ words: 'crane at' }, 'words', 'Word 2 is “at”. It has 2 letters, and needs 3 to 12.'],
  [{ words: 'crane', clues: '["A bird"]' }, 'clues', 'needs JSON'],
  [{ words: 'crane', clues: `{"crane": "${'x'.repeat(141)}"}` }, 'clues', 'The limit is 140'],
  [{ words: 'crane', days: 'mon funday' }, 'days', '“funday” is not one of'],
  [{ words: 'crane', 'no-repeat': '' }, 'no-repeat', 'needs a start date'],
  [{ secret: 'crane', 'list-id': 'a' }, 'list-id', 'needs a list'],
  [{ words: 'x'.repeat(999) }, 'words', `“${'x'.repeat(24)}…”. It has 999 letters`],
  [{ words: 'crane '.repeat(50_001) }, 'words', '50,001 words, and the limit is 50,000'],
  [{ words: 'crane', start: '2026-02-30' }, 'start', 'not a date'],
  [{ words: 'crane', start: '01/02/2027' }, 'start', 'not a date'],
  [{ start: '2027-01-02' }, 'start', 'needs a list'],
  [{ words: 'crane', length: '6' }, 'length', 'your own words have 5'],
])('bad Wordle words, case %#, name their cause', (given, option, message) => {
  expect(faultOf(() => readOwnWords(given))).toEqual({
    option,
    message: expect.stringContaining(message),
  });
});

test.each([
  ['', 'this list has 0'],
  [`${FIVE} moonlight`, 'this list has 6'],
  [FIVE.replace('satellite', 'moon'), 'Word 3 is “moon”. It has 4 letters, and needs 8 to 16.'],
  [FIVE.replace('satellite', 'Telescope'), 'already on the board'],
  [challenge, 'for a Wordle challenge'],
])('the Quartile words %j name their fault', (words, message) => {
  expect(faultOf(() => readOwnBoard(words)).message).toContain(message);
});

test('a site’s list is walked from its start date, and its words are real', async () => {
  const wordSource = await loadWordSource(
    undefined,
    4,
    readOwnWords({ words: 'zzza zzzb zzzc', start: '2025-12-30' }),
  );
  const days = [0, 1, 2, 3].map((offset) =>
    wordSource.dailySecret(dayOfDate(2025, 12, 30) + offset),
  );
  expect(days).toEqual(['zzza', 'zzzb', 'zzzc', 'zzza']);
  expect(['zzzb', 'word', 'zzzd'].map(wordSource.isWord)).toEqual([true, true, false]);
});
