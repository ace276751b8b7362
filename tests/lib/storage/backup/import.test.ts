import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newGame } from '../../../../lib/games/quartiles/rules/game.ts';
import { createWordleImports } from '../../../../lib/games/wordle/model/imports.ts';
import { ENGLISH_KINDS } from '../../../../lib/games/wordle/records/kinds.ts';
import { inEnglish } from '../../../../lib/messages/messages.ts';
import { makeBackup } from '../../../../lib/storage/backup/backup.ts';
import { ImportError } from '../../../../lib/storage/backup/import-error.ts';
import { parseImport } from '../../../../lib/storage/backup/parse.ts';
import { importProblemText } from '../../../../lib/storage/backup/wording.ts';
import { PUZZLE } from '../../../support/boards.ts';
import { registry } from '../../../support/registry.ts';

const nyt = readFileSync('tests/fixtures/nyt.json', 'utf8');
const backup = readFileSync('tests/fixtures/backup-1.json', 'utf8');
const stats = JSON.parse(nyt);
const FIGURES = {
  wins: [1, 60, 340, 450, 250, 99],
  otherWins: 0,
  losses: 34,
  streak: 12,
  bestStreak: 88,
};
const clone = {
  winDistribution: FIGURES.wins,
  gamesFailed: 34,
  currentStreak: 12,
  bestStreak: 88,
  totalGames: 1234,
};

const wordleImports = createWordleImports(inEnglish, () => 'en');

/** Gives a refusal the words that the player would read. */
function worded(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof ImportError) error.message = importProblemText(inEnglish, error.problem);
    throw error;
  }
}

/** A record from another site, as its source and the figures that importing it stores. */
function contentsOf(foreign) {
  const [[source, { figures }]] = ENGLISH_KINDS.importedStats.readEach(foreign.addTo({}, 0));
  return { source, figures };
}

function parse(data) {
  const text = typeof data === 'string' ? data : JSON.stringify(data);
  const found = worded(() => parseImport(registry, [wordleImports], text));
  return found.backup ?? contentsOf(found.foreign);
}

const readTyped = (typed) => contentsOf(worded(() => wordleImports.readTyped('other', typed)));
const minified = (text) => JSON.stringify(JSON.parse(text));
const withNumbers = (text, write) =>
  JSON.stringify(JSON.parse(text), (_, value) =>
    typeof value === 'number' ? write(value) : value,
  );

test.each([
  ['at the top', stats],
  ['under stats', { game: {}, stats }],
  [
    'under states, where the one with most games counts',
    {
      states: [
        { data: { setLegacyStats: { ...stats, gamesPlayed: 3 } } },
        null,
        { data: { setLegacyStats: stats } },
      ],
    },
  ],
  ['under a state’s game_data', { states: [{ game_data: { setLegacyStats: stats } }] }],
  ['under player', { states: [], player: { stats: { wordle: { legacyStats: stats } } } }],
])('a New York Times record is found %s', (_, data) => {
  expect(parse(data)).toEqual({ source: 'nyt', figures: FIGURES });
});

test('a react-wordle record is read', () => {
  expect(parse(clone)).toEqual({ source: 'react-wordle', figures: FIGURES });
});

test('wins that the chart lacks still count', () => {
  expect(parse({ ...stats, guesses: { 3: 1000 } }).figures).toMatchObject({
    otherWins: 200,
    losses: 34,
  });
});

describe.each([
  ['a backup', backup],
  ['a record', nyt],
])('%s reads as the clean one does', (_, text) => {
  test.each(
    Object.entries({
      'with a byte-order mark': `\ufeff${text}`,
      'with CRLF': text.replaceAll('\n', '\r\n'),
      'with no-break spaces and blank lines': `\n\n${text.replaceAll(' ', '\u00a0')}\n`,
      'with curly quotes': text.replace(/"([^"]*)"/g, '“$1”'),
      'in single quotes': `'${minified(text)}'`,
      'in single quotes, with its line ends escaped': `'${text.replaceAll('\n', '\\n')}'`,
      'in bare double quotes': `"${minified(text)}"`,
      'in escaped double quotes': JSON.stringify(text),
      'in a Markdown fence': `\`\`\`json\n${text}\`\`\``,
      'with a comma too many': text.replace(/\}\s*$/, ',}'),
      'in backticks': `\`${text}\``,
    }),
  )('%s', (_name, variant) => {
    expect(parse(variant)).toEqual(parse(text));
  });

  test('but not if it is cut anywhere', () => {
    for (let length = 1; length < text.trimEnd().length; length++) {
      expect(() => parse(text.slice(0, length))).toThrow('cut short');
    }
  });
});

test.each([
  ['text', String],
  ['grouped text', (value) => value.toLocaleString('en-US')],
])('a record whose numbers are %s reads as the clean one does', (_, write) => {
  expect(parse(withNumbers(nyt, write))).toEqual(parse(nyt));
});

test('a backup’s text stays text, even if it is all digits', () => {
  const board = { ...newGame(PUZZLE), title: '2026' };
  const records = { 'quartiles-games.1.made': { abc: board }, 'wordle-results.1.2026': 'C12' };
  expect(parse(makeBackup(registry, records, 0))).toEqual(records);
});

test.each([
  ['', 'it is empty'],
  ['\x89PNG\r\n', 'not a whole stats screen'],
  ['{"a": 1} {: ]}', 'it is damaged ('],
  [{ states: [{ data: { boardState: [] } }] }, 'holds no stats'],
  [`\`\`\`json\n${nyt.slice(0, -20)}\n\`\`\``, 'cut short'],
  ['[1, 2]', 'not a backup'],
  [{ name: 'a package' }, 'not a backup'],
  [' '.repeat(20_000_001), 'over 20 MB'],
  [backup.replace('"version": 1', '"version": 2'), 'newer version (format 2)'],
  [backup.replace('wordle-results.1', 'wordle-results.2'), 'newer version'],
  [backup.replace('"records"', '"other"'), 'records are missing'],
  [backup.replace('"losses":2', '"losses":-2'), 'impossible numbers'],
  [backup.replace('"losses":2', '"losses":1e15'), 'impossible numbers'],
  [backup.replace('"streak":2', '"streak":200'), 'impossible numbers'],
  [backup.replace('1773000000008', '8640000000000000'), 'impossible numbers'],
  [backup.replace('games.1.2026-03', 'games.1.2026-04'), 'impossible numbers'],
  [{ ...stats, gamesWon: 2000 }, 'more games were won (2000) than played (1234)'],
  [{ ...stats, currentStreak: 89 }, 'current streak (89) is longer than the max streak (88)'],
  [{ ...stats, maxStreak: 1201 }, 'max streak (1201) is more than the games won (1200)'],
  [{ ...stats, gamesWon: 1199 }, 'add up to 1200, but 1199'],
  [{ ...stats, gamesPlayed: 1233 }, '34 games were failed, but only 33'],
  [{ ...stats, gamesPlayed: 12.5 }, 'gamesPlayed is “12.5”, and must be a whole number'],
  [{ ...stats, gamesPlayed: '1.23' }, 'gamesPlayed is “1.23”'],
  [{ ...stats, maxStreak: undefined }, 'maxStreak is missing'],
  [{ ...stats, guesses: [1, 2] }, 'guesses is missing'],
  [{ ...stats, guesses: { 3: -1 } }, 'guesses.3 is “-1”'],
  [{ ...stats, gamesPlayed: '20,000,000' }, 'gamesPlayed is 20000000, too many to be real'],
  [{ ...clone, winDistribution: [1, 2, 'x', 4, 5, 6] }, 'winDistribution[2] is “x”'],
  [{ ...clone, winDistribution: [1] }, 'list of 6 counts'],
  [{ ...clone, gamesFailed: 9999 }, 'more games were failed'],
])('bad input %# is refused with its cause', (data, message) => {
  expect(() => parse(data)).toThrow(message);
});

test('whatever a value is changed to, the only error is one meant for the player', () => {
  const paths = (value) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [
          [key],
          ...paths(value[key]).map((rest) => [key, ...rest]),
        ])
      : [];
  const places = [backup, nyt].flatMap((text) =>
    paths(JSON.parse(text)).map((path) => ({ text, path })),
  );
  fc.assert(
    fc.property(fc.constantFrom(...places), fc.jsonValue(), ({ text, path }, junk) => {
      const data = JSON.parse(text);
      path.slice(0, -1).reduce((part, key) => part[key], data)[path.at(-1)] = junk;
      try {
        parse(data);
      } catch (error) {
        expect(error).toBeInstanceOf(ImportError);
      }
    }),
    { numRuns: 1000 },
  );
});

describe('the typed form', () => {
  const typed = { played: '1,234', winRate: '97', streak: '12', bestStreak: ' 88', wins: [] };
  const bars = FIGURES.wins.map(String);

  test.each(['97', '97%', ' 97 % ', '97.0', '97,0'])(
    'takes the games won from a Win %% of %j',
    (winRate) => {
      expect(readTyped({ ...typed, winRate }).figures).toEqual({
        ...FIGURES,
        wins: [0, 0, 0, 0, 0, 0],
        otherWins: 1197,
        losses: 37,
      });
    },
  );

  test.each(['97', ''])('takes them from the bars, if there are any (Win %% %j)', (winRate) => {
    expect(readTyped({ ...typed, winRate, wins: bars }).figures).toEqual(FIGURES);
  });

  test.each([
    [{ streak: 'ten' }, 'Current Streak is “ten”'],
    [{ played: ' ' }, 'Played is missing'],
    [{ winRate: ' ' }, 'Win % is missing'],
    [{ winRate: '101' }, 'Win % is “101”, and must be from 0 to 100'],
    [{ wins: ['', 'x'] }, 'Wins in 2 is “x”'],
    [
      { winRate: '80', wins: bars },
      'add up to 1200 wins, which is 97% of 1234 played, but Win % is 80',
    ],
    [{ played: '1000', wins: bars }, 'more games were won (1200) than played (1000)'],
    [{ streak: '89' }, 'current streak (89) is longer than the max streak (88)'],
  ])('names what is wrong with %j', (change, message) => {
    expect(() => readTyped({ ...typed, ...change })).toThrow(message);
  });
});

describe('a stats screen’s text', () => {
  const head = 'STATISTICS\n1,234\nPlayed\n97\nWin %\n12\nCurrent Streak\n88\nMax Streak\n';
  const chart = 'GUESS DISTRIBUTION\n1\n1\n2\n60\n3\n340\n4\n450\n5\n250\n6\n99\n';
  const screen = head + chart;

  test.each(
    Object.entries({
      'as the Times has it': screen,
      'with the page around it': `9:41\nWordle 1,652\nThanks for playing today!\n${screen}Next Wordle\n05:12:33\nShare`,
      'with CRLF, a byte-order mark and no-break spaces': `\ufeff${screen.replaceAll('\n', '\r\n').replaceAll(' ', '\u00a0')}`,
      'on one line': screen.replaceAll('\n', ' '),
      'with its names over two lines': screen.replaceAll(' Streak', '\nStreak'),
      'with the names first': `Played: 1234\nWin %: 97\nCurrent streak: 12\nMax streak: 88\n${chart}`,
      'row by row, as read from a picture': `1234 97 12 88\nPlayed Win % Current Streak Max Streak\nGuess Distribution\n1 2 3 4 5 6\n1 60 340 450 250 99`,
      'with its bars unnumbered': `${head}Guess Distribution\n1 60 340 450 250 99`,
    }),
  )('is read %s', (_, text) => expect(parse(text)).toEqual({ source: 'nyt', figures: FIGURES }));

  test('is read without its chart, and from a react-wordle site', () => {
    expect(parse(head).figures).toMatchObject({ otherWins: 1197, streak: 12 });
    const other = `1234\nTotal tries\n97%\nSuccess rate\n12\nCurrent streak\n88\nBest streak\n${chart}`;
    expect(parse(other)).toEqual({ source: 'react-wordle', figures: FIGURES });
  });

  test.each([
    [head.replace('88\nMax Streak\n', ''), 'Max Streak is missing'],
    [screen.slice(0, -12), 'not six bars'],
    [`${head}Guess Distribution 1 1 2 60 3 340`, 'contradict each other'],
    ['Wordle 1,652 3/6', 'not a whole stats screen'],
  ])('that is incomplete says why (%#)', (text, message) =>
    expect(() => parse(text)).toThrow(message),
  );
});
