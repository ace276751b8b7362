// @vitest-environment happy-dom

import { signal } from '@preact/signals';
import { fireEvent, screen } from '@testing-library/preact';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newGame } from '../../lib/games/quartiles/rules/game.ts';
import { challengeCode } from '../../lib/games/wordle/rules/link.ts';
import { PUZZLE, QUARTILE_WORDS } from '../support/boards.ts';
import { evasive, game, setting, unlimited } from '../support/games.ts';
import { timesRecord } from '../support/player-data.ts';
import { FOUR, unlimitedQuad } from '../support/quad.ts';
import {
  click,
  closeDialog,
  closePage,
  fill,
  guess,
  press,
  settle,
  show,
  switchNamed,
  textOf,
  toggle,
} from '../support/rendered.tsx';
import { createWorld, wordSource } from '../support/world.ts';

// There is no canvas here.
vi.mock('canvas-confetti', () => ({ default: { create: () => undefined } }));

// 2026-03-10 is day 69.
const WELCOMED = { 'flag.1.welcomed': true };
const quartiles = (more = {}) => ({
  'game.2': 'quartiles',
  'quartiles-games.1.2026-03': { 69: { ...newGame(PUZZLE), days: [69, 69], ...more } },
});
const spoken = () =>
  [...document.querySelectorAll('.panel > [aria-live] p')].map((one) => one.textContent);
const backupOf = (records) => JSON.stringify({ format: 'tilebreak-backup', version: 1, records });

async function preview(text) {
  for (const name of ['Settings', 'Import…', 'Paste']) await click(name);
  await fill(/The text of your stats/, text);
  await click('Preview');
}

async function until(words, selector) {
  await vi.waitFor(async () => {
    await settle(100);
    expect(textOf(selector)).toContain(words);
  }, 30_000);
}

test('a challenge’s skill and luck stay out of the chart', async () => {
  const world = createWorld(WELCOMED);
  const fragment = signal(challengeCode({ secret: 'crane', clue: '' }));
  await show(world, { fragment, startCoachWorker: undefined });
  await guess('crane');
  await click('Review');
  await until('The coach’s own game');
  expect(textOf('.result')).toContain('Not counted in your stats');
  expect(Object.keys(await world.dump()).filter((key) => key.includes('review'))).toEqual([]);
});

test('“Share the day” tells of hints in Quartiles', async () => {
  const copy = vi.fn(async () => {});
  const hints = ['thermostat:length', 'thermostat:meaning'];
  const done = {
    ...quartiles({ found: PUZZLE.words, hints }),
    'quartiles-results.1.2026': `${'AA'.repeat(68)}HH`,
    'daily-choice.1.wordle': { value: false, stamp: 1 },
    'all-done.1': 69,
  };
  await show(createWorld(done), { surface: 'newtab', copy });
  await click('Share the day');
  expect(copy.mock.calls[0][0]).toContain('2 hints');
});

test.each([
  ['Quad', { 'game.2': 'quad', ...unlimitedQuad(FOUR, { revealed: true }) }],
  [
    'an evasive game',
    {
      ...evasive(['crane']),
      'wordle-evasive-unlimited.1': {
        round: 1,
        decks: {},
        game: game('crane', ['crane'], { candidates: ['crane'], revealed: true }),
      },
    },
  ],
])('the result and the review of %s say that it was revealed', async (_, records) => {
  await show(createWorld({ ...WELCOMED, ...records }));
  expect(textOf('.result')).not.toContain('Solved in');
  await click('Review');
  expect(textOf('dialog')).toContain('You revealed the answer');
});

test('an imported streak fills the week under it', async () => {
  const figures = {
    wins: [0, 0, 0, 0, 0, 0],
    otherWins: 400,
    losses: 0,
    streak: 400,
    bestStreak: 400,
  };
  await show(createWorld({ 'wordle-baseline.1.nyt': { importedAt: 1, importedOn: 69, figures } }), {
    surface: 'newtab',
  });
  await click('Daily');
  await guess(wordSource.dailySecret(69));
  expect(textOf('.daily-card')).toContain('401 day streak. Won on 7 of the last 7 days.');
});

test('Perfect says whether bonus words are left', async () => {
  const bonus = ['mitral', 'poos'];
  await show(
    createWorld(quartiles({ found: PUZZLE.words.filter((word) => !bonus.includes(word)) })),
  );
  await click('Result');
  expect(textOf('.result-head')).toMatch(/^Perfect!.*bonus words are left/);
  await guess(...bonus);
  expect(textOf('.result-head')).toContain('Every word!');
});

test('the welcome goes once games are imported', async () => {
  await show(createWorld(), { surface: 'tab' });
  await preview(timesRecord({ gamesPlayed: 413 }));
  expect(textOf('.welcome')).toContain('Welcome');
  await click('Import');
  expect(textOf('.welcome')).toBeUndefined();
});

test('an import’s preview names every game in one way, and counts only real changes', async () => {
  await show(createWorld(WELCOMED), { surface: 'tab' });
  const on = { value: true, stamp: 5 };
  await preview(
    backupOf({
      'wordle-es-results.1.2026': 'BAA',
      'quad-es-results.1.2026': 'BAA',
      'daily-choice.1.wordle': on,
      'daily-choice.1.quartiles': on,
      ...setting('shapes', false),
    }),
  );
  const rows = screen.getAllByRole('rowheader').map((row) => row.textContent);
  expect(rows).toEqual(['Wordle in Spanish, Daily: played', 'Quad in Spanish, Daily: played']);
  expect(textOf()).not.toContain('will change');
});

test('another site’s stats screen does not replace the Times’ record', async () => {
  await show(createWorld(WELCOMED), { surface: 'tab' });
  await preview('Games played 30\nWin rate 90\nCurrent streak 2\nBest streak 5');
  expect(textOf()).toContain('This is your record from another Wordle.');
});

test('a permission that is taken back in the browser shows as off', async () => {
  const isHeld = signal(true);
  const topSites = { watch: (report) => isHeld.subscribe(report), list: async () => [] };
  await show(createWorld({ ...WELCOMED, 'flag.1.topSites': true }), {
    surface: 'newtab',
    newTab: { topSites },
  });
  await click('Settings');
  expect(switchNamed('Most-visited sites').getAttribute('aria-checked')).toBe('true');
  isHeld.value = false;
  await settle();
  expect(switchNamed('Most-visited sites').getAttribute('aria-checked')).toBe('false');
});

test('a daily that has only a letter in it still holds the streak on the next day, and says so', async () => {
  const world = createWorld({ ...WELCOMED, 'wordle-results.1.2026': `${'AAA'.repeat(67)}sAB` });
  const first = await show(world);
  await click('Daily');
  await press('a');
  await closePage(first);
  vi.setSystemTime(Date.now() + 86_400_000);
  await show(world, { surface: 'newtab' });
  expect([textOf('.status-line'), textOf('.daily-card')]).toEqual([
    expect.stringContaining('Yesterday’s daily is unfinished.'),
    expect.stringContaining('1 day streak'),
  ]);
});

test.each([
  ['pt-BR', 'Sun'],
  ['pt', 'Sun'],
  ['de-DE', 'Mon'],
  ['ar-EG', 'Sat'],
  ['C', 'Sun'],
])('in %s, the calendar’s week starts on %s without the browser’s help', async (locale, first) => {
  const language = vi.spyOn(navigator, 'languages', 'get').mockReturnValue([locale]);
  onTestFinished(() => language.mockRestore());
  await show(createWorld(WELCOMED));
  await click('Archive');
  expect(textOf('.calendar th')).toBe(first);
});

test('Enter submits tiles that were picked with Space', async () => {
  await show(createWorld(quartiles()));
  const tile = (name) =>
    screen.getAllByRole('button', { name }).find((one) => one.closest('.tiles'));
  for (const name of ['po', 'wer', 'hou', 'se']) {
    fireEvent.keyDown(tile(name), { key: ' ' });
    fireEvent.click(tile(name));
    await settle();
  }
  expect(fireEvent.keyDown(tile('se'), { key: 'Enter' })).toBe(false);
  await settle();
  expect(textOf('.toast')).toContain('POWERHOUSE +8');
});

test('a meaning that was taken as a hint stays in view', async () => {
  await show(createWorld(quartiles({ hints: ['thermostat:length', 'thermostat:meaning'] })));
  await settle();
  expect(textOf('.status-line')).toMatch(/10 letters “.*temperature/);
});

test('Quartiles says that a board is being made', async () => {
  await show(createWorld(quartiles()));
  fireEvent.click(screen.getByRole('button', { name: 'Unlimited' }));
  await vi.waitFor(() => expect(textOf('.status-line')).toBe('Making a new board… '));
  await until('Join up to four', '.status-line');
  fireEvent.click(screen.getByRole('button', { name: 'New board' }));
  await vi.waitFor(() => expect(textOf('.status-line')).toBe('Making a new board… '));
});

test('the game is named, typing and erasing are heard, and so is a result with its streak', async () => {
  await show(createWorld({ ...WELCOMED, ...unlimited('crane') }));
  expect(screen.getByRole('group', { name: 'Wordle' })).toBe(document.activeElement);
  await press('t', 'r', 'Backspace');
  expect(spoken()).toEqual(['T', 'R', 'R erased']);
  await guess('oast', 'crane');
  expect(spoken().at(-1)).toBe('Brilliant! Streak: 1.');
});

test('the question mark reads what is known, for each open board', async () => {
  await show(
    createWorld({
      ...WELCOMED,
      ...unlimited('briar', ['arets']),
      ...unlimitedQuad(['crane', 'tulip']),
    }),
  );
  await press('b', '?');
  expect(spoken().at(-1)).toBe(
    'R is second; has A, not first; no E, S, T. Guess 2 of 6. Typed: B.',
  );
  await click('Quad');
  await press('?');
  expect(spoken().at(-1)).toMatch(
    /^Board 2: has E, not fifth; has L, not third; .* Board 3: has A.* Guess 3 of 9\.$/,
  );
});

test('Quartiles reads each rank as it is reached, what is erased, and how the board stands', async () => {
  await show(createWorld(quartiles()));
  await press('p', 'o', 'Backspace');
  expect(spoken().at(-1)).toBe('po erased');
  await guess(...QUARTILE_WORDS.slice(0, 3));
  await press(...QUARTILE_WORDS[3], 'Enter');
  expect(textOf('[role=alert]')).toContain('New rank: Apprentice.');
  await press('?');
  expect(spoken().at(-1)).toMatch(
    /^Apprentice, 32 points\. Words 4\/\d+\. 4 of 5 Quartiles found\. Tiles: ad, mit/,
  );
});

test.each([
  [
    'wordle',
    unlimited('crane', ['react', 'crane']),
    'Guess 1: 1 correct, 3 present.\nGuess 2: 5 correct.',
  ],
  ['quad', unlimitedQuad(FOUR), 'Board 1: Solved in 1.\nBoard 2: Solved in 2.'],
  ['quartiles', quartiles({ found: PUZZLE.words }), '5 of 5 Quartiles found,'],
])('a result of %s can be shared in words', async (id, records, words) => {
  const copy = vi.fn(async () => {});
  await show(createWorld({ ...WELCOMED, 'game.2': id, ...records }), { copy });
  await click('Settings');
  await toggle('Share results in words');
  await closeDialog();
  await click('Share');
  expect(copy.mock.calls[0][0]).toContain(words);
  expect(copy.mock.calls[0][0]).not.toMatch(/\p{Extended_Pictographic}|\u20e3/u);
});

test('a daily that a reset has cleared is not called unfinished', async () => {
  const world = createWorld(WELCOMED);
  const first = await show(world);
  await click('Daily');
  await guess(wordSource.dailySecret(69));
  await closePage(first);
  vi.setSystemTime(Date.now() + 86_400_000);
  await show(world);
  for (const name of ['Settings', 'Reset stats…', 'Reset']) await click(name);
  expect(textOf('.status-line')).not.toContain('unfinished');
});
