import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shareText } from '../../../../lib/games/quartiles/model/share.ts';
import { checkEntries } from '../../../../lib/games/quartiles/rules/creator.ts';
import { newGame, rankOf } from '../../../../lib/games/quartiles/rules/game.ts';
import { cutWords } from '../../../../lib/games/quartiles/rules/generate.ts';
import { loadLexicon } from '../../../../lib/games/quartiles/rules/lexicon.ts';
import { boardCode } from '../../../../lib/games/quartiles/rules/link.ts';
import { scoreOf } from '../../../../lib/games/quartiles/rules/puzzle.ts';
import { EMPTY_TRAY, withLetter, withoutLast } from '../../../../lib/games/quartiles/rules/tray.ts';
import { entryProblemText, flawText, rankName } from '../../../../lib/games/quartiles/wording.ts';
import { inEnglish } from '../../../../lib/messages/messages.ts';
import { PUZZLE, QUARTILE_WORDS } from '../../../support/boards.ts';
import { parseLink } from '../../../support/links.ts';

const lexicon = await loadLexicon();
const THREE_TILES = ['admitted', 'cultural', 'thermos', 'warranted', 'thwarted'];

test.each([
  [['ad'], 1, 'Novice'],
  [['power'], 2, 'Novice'],
  [['thermos'], 4, 'Novice'],
  [QUARTILE_WORDS.slice(2), 24, 'Novice'],
  [[...QUARTILE_WORDS.slice(2), 'ad'], 25, 'Apprentice'],
  [[...QUARTILE_WORDS.slice(1), ...THREE_TILES], 52, 'Builder'],
  [QUARTILE_WORDS, 80, 'Artisan'],
  [[...QUARTILE_WORDS, 'thermos', 'ad'], 85, 'Wordsmith'],
  [[...QUARTILE_WORDS, ...THREE_TILES], 100, 'Expert'],
  [PUZZLE.words, 127, 'Perfect'],
])('words score by their tiles, and earn a rank (%#)', (found, score, rank) => {
  expect([
    scoreOf(found, PUZZLE.tiles),
    rankName(inEnglish, rankOf({ ...newGame(PUZZLE), found })),
  ]).toEqual([score, rank]);
});

test('a shared result has the score, the rank and the hints, and no word', () => {
  const game = { ...newGame(PUZZLE), found: ['powerhouse', 'ad'], hints: ['thermos:length'] };
  expect(shareText(inEnglish, 'Quartiles #9', game)).toBe(
    'Quartiles #9\nNovice, 9 points\n🟦⬜⬜⬜⬜ 2/25 words, 1 hint',
  );
});

describe('typing', () => {
  const TILES = ['me', 'men', 'nt', 'tal', 'ion'];
  const type = (letters) =>
    [...letters].reduce((tray, letter) => withLetter(tray, letter, TILES), EMPTY_TRAY);
  const show = (tray) => tray && `${tray.picked.map((place) => TILES[place])}+${tray.pending}`;

  test.each(
    Object.entries({
      m: '+m',
      me: 'me+',
      men: 'men+',
      ment: 'me,nt+',
      menta: 'men+ta',
      mental: 'men,tal+',
      mex: undefined,
    }),
  )('%s is split afresh as %s', (letters, tray) => expect(show(type(letters))).toBe(tray));

  test('Backspace removes pending letters first, and then a whole tile', () => {
    const trays = [type('menta')];
    for (const _ of [1, 2, 3]) trays.push(withoutLast(trays.at(-1)));
    expect(trays.map(show)).toEqual(['men+ta', 'men+t', 'men+', '+']);
  });
});

describe('a link', () => {
  const board = { tiles: PUZZLE.tiles, title: 'Café <b>' };
  // Frozen: links in the world must go on opening.
  const CODE =
    'q1.YWQgbWl0IHRhbiBjZSB1biB3YXIgcmFuIHRlZCBhZ3JpIGN1bCB0dSByYWwgcG8gd2VyIGhvdSBzZSB0aCBlcm0gb3MgdGF0fENhZsOpIDxiPg.18pokdm';

  test.each([
    CODE,
    `https://example.org/play/#${CODE}`,
    ` <${CODE}>.\r\n`,
    `${CODE.slice(0, 70)}\r\n${CODE.slice(70)}`,
    `x%23${CODE}`,
    `Try my board #2: ${CODE}`,
  ])('opens as people paste it (%#)', (text) => expect(parseLink(text)).toEqual(board));

  test('carries any title of up to 140 characters', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 140 }), (title) => {
        expect(parseLink(boardCode({ ...board, title })).title).toBe(title);
      }),
    );
  });

  test('that is cut anywhere says so', () => {
    for (let length = 3; length < CODE.length; length++)
      expect(() => parseLink(CODE.slice(0, length))).toThrow('cut short');
  });

  test.each([
    ['hello', 'not a link or a code'],
    [CODE.replace('q1', 'q2'), 'newer version'],
    [CODE.replace('YWQ', 'YXQ'), 'a character in it was changed'],
    [CODE.padEnd(2001), 'over 2,000 characters'],
    [boardCode({ ...board, tiles: ['ab'] }), '20 tiles'],
    [boardCode({ ...board, title: 'x'.repeat(141) }), 'over 140 characters'],
  ])('that is bad says why (%#)', (text, message) =>
    expect(() => parseLink(text)).toThrow(message),
  );
});

describe('the creator', () => {
  test('names what is wrong with each word', () => {
    const entries = checkEntries([
      ' Crème Brûlée',
      'cat',
      'catch22game',
      'cremebrulee',
      '',
      'pickaninny',
      'x'.repeat(17),
    ]);
    expect(
      entries.map(({ word, problem }) => (problem ? entryProblemText(inEnglish, problem) : word)),
    ).toEqual([
      'cremebrulee',
      'It has 3 letters, and needs 8 to 16.',
      '“2” is not a letter in this game.',
      'This word is already on the board.',
      'A word is needed here.',
      'This word is offensive to many players.',
      'It has 17 letters, and needs 8 to 16.',
    ]);
  });

  test('counts the five words, in the lexicon or not, and says why a board is unfair', () => {
    const words = ['zzzzzzzz', 'exoplanet', 'ribosome', 'butterfly', 'adventure'];
    const { puzzle, flaws } = cutWords(words, lexicon);
    expect(puzzle.words).toEqual(expect.arrayContaining(words));
    expect(flaws.map((flaw) => flawText(inEnglish, flaw))).toContain(
      'The tile ZZ appears more than once.',
    );
  });
});

test('five words with no fair cut still repeat as few tiles as they can', () => {
  const words = ['telescope', 'astronaut', 'satellite', 'supernova', 'meteorite'];
  // Every cut of SATELLITE and of METEORITE has a TE.
  expect(new Set(cutWords(words, lexicon).puzzle.tiles).size).toBe(19);
});
