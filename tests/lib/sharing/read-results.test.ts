import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readResults } from '../../../lib/core/index.ts';
import { shareGrid, shareSummary } from '../../../lib/games/quad/model/share.ts';
import { shareText as quartilesText } from '../../../lib/games/quartiles/model/share.ts';
import { shareText } from '../../../lib/games/wordle/model/share.ts';
import { newGame } from '../../../lib/guessing/game.ts';
import { squaresFor } from '../../../lib/guessing/squares.ts';
import { messagesFrom } from '../../../lib/messages/messages.ts';
import { chatIn } from '../../../lib/sharing/results/zip.ts';
import { finish } from '../../../lib/steps.ts';
import { CLASSIC } from '../../../lib/tiles.ts';
import { LANGUAGE_TAGS } from '../../../lib/words/languages/tags.ts';
import { readCatalog } from '../../../scripts/build/messages.ts';
import { EXPORTS, timesResult } from '../../support/chats.ts';

const brief = async (text) =>
  (await readResults(text)).map(
    ({ name, source, number, guesses }) => `${name} ${source} ${number} ${guesses}`,
  );

const squares = squaresFor(CLASSIC, false);
const CRANE = { ...newGame('crane', true), guesses: ['slate', 'trace', 'crane'], hints: [1, 2] };
const QUAD = {
  ...newGame('apple lemon mango peach', false),
  guesses: ['slate', 'lemon', 'apple', 'peach', 'mango'],
};
const TILES = 'bu tt er fly dr ag on fly gra ssh op per cat er pil lar ce nt ipe de'.split(' ');
const QUARTILES = {
  tiles: TILES,
  words: ['butterfly', 'cat', 'on'],
  found: ['butterfly', 'cat'],
  hints: ['on:1'],
  gaveUp: true,
};

describe.each(LANGUAGE_TAGS)('what is shared with the interface in %s is read back', (tag) => {
  const catalog = readCatalog(tag);
  const messages = messagesFrom(
    () => ({ tag, catalog }),
    () => tag,
  );
  const t = catalog.guessingResult;
  const daily = t.daily({ number: 1234 });

  test.each([squares, 'words'])('Wordle and Quad', async (style) => {
    const texts = [
      shareText(messages, `Tilebreak Wordle DE ${daily}`, CRANE, style),
      shareText(
        messages,
        `Tilebreak Wordle ${t.practice({ number: 7 })}`,
        { ...CRANE, revealed: true, hints: [] },
        style,
      ),
      shareText(messages, `Tilebreak Wordle ${t.unlimited}`, { ...CRANE, strict: true }, style),
      shareText(
        messages,
        `Tilebreak Wordle ${catalog.guessingBoard.evasive}`,
        { ...CRANE, candidates: ['crane'] },
        style,
      ),
      shareText(messages, `Tilebreak Wordle ${daily}`, CRANE, style, true),
      shareGrid(messages, `Tilebreak Quad ${daily}`, QUAD, style),
    ];
    const hasGrid = style !== 'words';
    expect(
      await readResults(texts.join('\n🔥 3 in a row\nhttps://example.com/Wordle \n')),
    ).toMatchObject([
      {
        name: undefined,
        source: 'tilebreak',
        game: 'wordle',
        language: 'de',
        mode: 'daily',
        number: 1234,
        won: true,
        guesses: 3,
        hard: true,
        hinted: true,
        grid: hasGrid ? ['aacac', 'accpc', 'ccccc'] : [],
      },
      { name: undefined, mode: 'practice', number: 7, won: false, guesses: null, hinted: false },
      { name: undefined, mode: 'other', number: null, guesses: 3, hard: true },
      { mode: 'other', guesses: 3 },
      { mode: 'list' },
      {
        name: undefined,
        game: 'quad',
        number: 1234,
        guesses: 5,
        hard: false,
        grid: hasGrid ? ['32', '54'] : [],
      },
    ]);
  });

  test.each([false, true])('Quartiles', async (isInWords) => {
    const title = `Tilebreak Quartiles ${catalog.quartilesShare.daily({ number: 12 })}`;
    expect(await readResults(quartilesText(messages, title, QUARTILES, isInWords))).toMatchObject([
      {
        game: 'quartiles',
        mode: 'daily',
        number: 12,
        won: false,
        guesses: null,
        points: 9,
        hinted: true,
      },
    ]);
  });

  test('a whole day, with games that were played on another device', async () => {
    const title = (game) => catalog.guessingCard.puzzle({ game, number: 365 });
    const day = [
      'Tilebreak, Dec 31',
      shareText(messages, title('Wordle'), CRANE, squares),
      `${title('Wordle ES')}\n${catalog.guessingCard.won({ guesses: 4 })}`,
      `${title('Wordle FR')}\n${catalog.guessingCard.lost}`,
      shareSummary(messages, title('Quad'), QUAD, squares),
      ...['expert', 'perfect'].map(
        (rank) =>
          `Quartiles ${catalog.quartilesShare.daily({ number: 365 })}\n${catalog.quartilesBoard.ranks[rank]}`,
      ),
    ];
    const read = await readResults(day.join('\n\n'));
    expect(
      read.map(({ source, number, won, guesses }) => `${source} ${number} ${won} ${guesses}`),
    ).toEqual(
      ['true 3', 'true 4', 'false null', 'true 5', 'true null', 'true null'].map(
        (end) => `tilebreak 365 ${end}`,
      ),
    );
  });
});

test.each(['1,234', '1.234', '1 234', '1\u00a0234', '1\u202f234', '1’234', '1234', '1,234 🎉'])(
  'the Times’ number may be written %j',
  async (number) => {
    expect(await readResults(`Tough one! Wordle ${number} X/6* ugh`)).toMatchObject([
      { source: 'times', game: 'wordle', number: 1234, won: false, guesses: null, hard: true },
    ]);
  },
);

test.each([
  '⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩',
  '⬛\ufe0f🟦⬛\ufe0f⬛\ufe0f🟧\r\n🟧🟧🟧🟧🟧 at last',
  '⬛🟨⬛⬛🟩 🟩🟩🟩🟩🟩',
  `:white_large_square::large_yellow_square::black_large_square::black_large_square::large_green_square:\n${':large_green_square:'.repeat(5)}`,
])('the grid %j is read', async (grid) => {
  expect((await readResults(`Wordle 1,234 2/6\n\n${grid}`))[0].grid).toEqual(['apaac', 'ccccc']);
});

const MESSAGES = [
  ['Anna', timesResult(2020, 3)],
  ['Ben', 'Wordle was hard. Note: I was on 4/6 by 8:15'],
  ['Ben B.', `Morning: ${timesResult(2020, 4)}`],
];

test.each(
  Object.entries({
    ...EXPORTS,
    'copied from a phone': (all) =>
      all.map(([name, text]) => `[12/28, 8:14 AM] ${name}: ${text}`).join('\n'),
    'copied from WhatsApp Web': (all) =>
      all.map(([name, text]) => `[08:14, 28/12/2026] ${name}: ${text}`).join('\n'),
    Telegram: (all) =>
      all.map(([name, text]) => `${name}, [28.12.2026 08:14]\n${text}`).join('\n\n'),
    Slack: (all) => all.map(([name, text]) => `${name}  8:14 AM\n${text}`).join('\n'),
    'Slack, with the time below': (all) =>
      all.map(([name, text]) => `${name}\n  8:14 AM\n${text}`).join('\n'),
    'Android in Portuguese': (all) =>
      all.map(([name, text]) => `28/12/2026, 8:14 da manhã - ${name}: ${text}`).join('\n'),
    'Android in Canadian French': (all) =>
      all.map(([name, text]) => `2026-12-28 08 h 14 - ${name}: ${text}`).join('\n'),
    'Slack, with a status and a later line': (all) =>
      all
        .map(([name, text]) => `${name} :palm_tree:  8:14 Uhr\nDone before 7:30\n8:15\n${text}`)
        .join('\n'),
    mail: (all) =>
      all
        .map(([name, text]) => `From: ${name} <a@example.com>\nSubject: Today\n\n${text}`)
        .join('\n'),
    'typed, with a time in it': (all) =>
      all.map(([name, text]) => `${name}: ${text}`).join('\nDinner at 6:30\n'),
    'passed on by another': (all) =>
      `28/12/2026, 08:14 - Cy: ${all.map(([name, text]) => `[28/12, 08:01] ${name}: ${text}`).join('\n')}`,
    Discord: (all) => all.map(([name, text]) => `${name} — Today at 8:14 AM\n${text}`).join('\n'),
    typed: (all) => all.map(([name, text]) => `${name}: ${text}`).join('\n'),
  }),
)('names are read from a chat: %s', async (_, write) => {
  expect(await brief(write(MESSAGES))).toEqual(['Anna times 2020 3', 'Ben B. times 2020 4']);
});

test('a result under another’s in a typed run is not given that person’s name', async () => {
  expect(await brief(`Anna: ${timesResult(2020, 3)}\n\n${timesResult(2020, 4)}`)).toEqual([
    'Anna times 2020 3',
    'undefined times 2020 4',
  ]);
});

test('other games and impossible scores are no results', async () => {
  expect(
    await brief(
      'Wordle (ES) #123 4/6\nWordle 1,234 7/6\nTilebreak Quad #3 12/9\nQuartiles is fun\nTilebreak Wordle #364\nanyone done it?\nLiked “Wordle 1,234 3/6”\nLiked “Tilebreak Wordle #3 3/6”',
    ),
  ).toEqual([]);
});

test('a long export is read whole, and in order', async () => {
  const messages = Array.from({ length: 2000 }, (_, at) => [
    `P${at % 20}`,
    timesResult(at + 1, (at % 6) + 1),
  ]);
  expect(await brief(EXPORTS.iphone(messages))).toEqual(
    messages.map(([name], at) => `${name} times ${at + 1} ${(at % 6) + 1}`),
  );
});

test('too much is refused', async () => {
  const crowd = Array.from({ length: 201 }, (_, at) => [`P${at}`, timesResult(1, 3)]);
  await expect(readResults(EXPORTS.android(crowd))).rejects.toThrow('over 200 people');
  await expect(readResults('a'.repeat(20_000_001))).rejects.toThrow('over 20 MB');
  await expect(readResults()).rejects.toThrow(TypeError);
  expect(() =>
    finish(chatIn(zipSync({ '_chat.txt': new Uint8Array(20_000_001) }, { level: 1 }))),
  ).toThrow('over 20 MB');
});

test('a zip gives its chat, and not an attachment', () => {
  const zip = zipSync({
    'recipe.txt': strToU8('flour'),
    'WhatsApp Chat with Family.txt': strToU8('chat'),
  });
  expect(Buffer.concat(finish(chatIn(zip))).toString()).toBe('chat');
  for (const bad of [zip.slice(0, 60), zipSync({ 'a.jpg': strToU8('x') })])
    expect(() => finish(chatIn(bad))).toThrow('no-chat-in-zip');
});
