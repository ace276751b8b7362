// @vitest-environment happy-dom
// What the screen says must be so, and nothing that has a cost happens without a word.

import { act, fireEvent, screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { openMadeBoard } from '../../lib/games/quartiles/model/made.ts';
import { newGame } from '../../lib/games/quartiles/rules/game.ts';
import { openChallenge } from '../../lib/games/wordle/model/challenge.ts';
import local from '../fixtures/local-1.json';
import resets from '../fixtures/local-resets-1.json';
import { PUZZLE, QUARTILE_WORDS } from '../support/boards.ts';
import { game, setting, unlimited } from '../support/games.ts';
import { button, click, settle, show } from '../support/rendered.tsx';
import { createWorld } from '../support/world.ts';

// happy-dom has no canvas.
vi.mock('canvas-confetti', () => ({ default: { create: () => undefined } }));

// A world starts on day 69.
const shown = () => document.body.textContent;
const press = (key, more) => fireEvent.keyDown(document.activeElement, { key, ...more });
async function guess(...words) {
  for (const key of words.flatMap((word) => [...word, 'Enter'])) press(key);
  await settle();
}
async function closeDialog() {
  await act(() => document.querySelector('dialog').close());
  await settle();
}

const withFound = (found) => ({ ...newGame(PUZZLE), found: found.toSorted() });
const EXPERT = withFound(PUZZLE.words.filter((word) => !['ad', 'tan'].includes(word)));
const daily = (saved) => ({ 'game.1': 'quartiles', 'quartiles-games.1.2026-03': { 69: saved } });
const dealt = (saved) => ({
  'game.1': 'quartiles',
  'quartiles-place.1': { mode: 'unlimited', id: '1', setOn: 69, chosen: true },
  'quartiles-table.1.unlimited': { round: 1, recent: [], game: saved },
});

test.each([
  ['Russian', 'скфту', 'CRANE'],
  ['Greek', ';ςερτ', 'QWERT'],
  ['Hebrew', "/'קרא", 'QWERT'],
  ['Hindi', 'ौैाीू', 'QWERT'],
])('a %s layout types the Latin letters on its keys', async (_, keys, letters) => {
  const page = await show(createWorld());
  for (const [index, key] of [...keys].entries()) press(key, { code: `Key${letters[index]}` });
  expect(page.board()).toEqual([letters.toLowerCase()]);
});

test('punctuation on a Latin layout’s letter keys types nothing', async () => {
  const page = await show(createWorld());
  for (const [key, code] of [
    [',', 'KeyM'],
    ["'", 'KeyQ'],
    [',', 'KeyW'],
    ['ж', 'Semicolon'],
  ])
    press(key, { code });
  expect(page.board()).toEqual([]);
});

test('both games list Daily before Unlimited', async () => {
  await show(createWorld());
  expect(shown()).toContain('DailyUnlimited');
  await click('Quartiles');
  expect(shown()).toContain('DailyUnlimited');
});

test('Review comes only after the last flip', async () => {
  await show(createWorld(unlimited('crane')));
  await guess('crane');
  expect([shown().includes('Review'), button('Check').disabled]).toEqual([false, false]);
  await settle(1700);
  expect([shown().includes('Review'), button('Check').disabled]).toEqual([true, true]);
});

test('hard mode states its rule, and can be switched back on until the next guess', async () => {
  const page = await show(
    createWorld({ ...unlimited('crane', ['train'], { hard: true }), ...setting('hardMode', true) }),
  );
  await click('Settings');
  expect(shown()).toContain(
    'Correct letters must stay in place, and present letters must be used again.',
  );
  const toggle = () => fireEvent.click(screen.getByRole('switch', { name: 'Hard mode' }));
  toggle();
  expect(shown()).toContain('Your next guess ends hard mode for this game.');
  toggle();
  expect(page.wordle.isHard.value).toBe(true);
});

test.each([
  [{ 'wordle-games.1.2026-03': { 68: game('crane', ['toast'], { begunOn: 68 }) } }, 'still counts'],
  [{ 'wordle-games.1.2026-03': { 68: game('crane', ['toast'], { begunOn: 69 }) } }, 'never extend'],
  [
    {
      'game.1': 'quartiles',
      'quartiles-games.1.2026-03': { 68: { ...withFound(['war']), days: [68, 68] } },
    },
    'still counts',
  ],
])('the archive says whether yesterday can still save the streak (%#)', async (records, words) => {
  await show(createWorld(records));
  await click('Archive');
  expect(shown()).toContain(words);
});

test('a daily that the clock has gone back from says so', async () => {
  const world = createWorld({}, '2027-03-10T09:00');
  await show(world);
  await click('Daily');
  vi.setSystemTime(new Date('2026-03-10T09:00'));
  await settle(60_000);
  expect(shown()).toContain('This daily is from a later date.');
  await click('Play today’s');
  expect(shown()).toContain('#69');
});

test('giving up names the streak that it ends', async () => {
  await show(
    createWorld({
      ...daily(withFound(['war'])),
      'quartiles-results.1.2026': `${'AA'.repeat(66)}GGGG`,
    }),
  );
  await click(/^Words/);
  await click('Give up…');
  expect(shown()).toContain('It ends your streak of 2.');
});

test('a new board asks first until the old one is Perfect', async () => {
  await show(createWorld(dealt(EXPERT)));
  await click('New board');
  expect(shown()).toContain('2 words short of Perfect');
});

test('a replay warns before it replaces another practice board', async () => {
  const other = {
    ...withFound(['war']),
    tiles: [...PUZZLE.tiles.slice(4), ...PUZZLE.tiles.slice(0, 4)],
  };
  await show(
    createWorld({
      ...daily(EXPERT),
      'quartiles-table.1.practice': { round: 1, recent: [], game: other },
    }),
  );
  await click('Replay');
  expect(shown()).toContain('replaces your unfinished practice board');
  await click('Replay anyway');
  expect(shown()).toContain('Words 0/21');
});

test('a second replay of a Wordle goes on with the first', async () => {
  const won = game('crane', ['crane'], { begunOn: 69, endedOn: 69 });
  const page = await show(createWorld({ 'wordle-games.1.2026-03': { 69: won } }));
  await click('Daily');
  await click('Replay as practice');
  await guess('toast');
  await click('Daily');
  await click('Replay as practice');
  expect(page.wordle.game.value.guesses).toEqual(['toast']);
});

test('a reset has its Undo beside it', async () => {
  const page = await show(createWorld(local));
  const before = page.stats('daily');
  for (const name of ['Settings', 'Reset stats…', 'Reset']) await click(name);
  expect(shown()).toContain('Your stats were reset. Undo');
  await click('Undo');
  expect([page.stats('daily'), shown().includes('Undo')]).toEqual([before, false]);
});

test('stored resets, challenges and forms of version 1 open whole', async () => {
  const page = await show(createWorld(resets));
  for (const name of ['Settings', 'Undo: Earlier resets']) await click(name);
  expect(page.stats('daily').losses).toBe(1);
  await click(/^Undo: Reset on .* \(no\. 2\)/);
  expect(page.stats('daily').losses).toBe(2);
  await closeDialog();
  page.recordStore.save({ 'wordle-results.1.2026': `${'AAA'.repeat(67)}BAA` });
  expect(page.stats('daily').streak).toBe(9);
  await click('Go back');
  expect(shown()).toContain('Clue: On a roof');
  for (const name of ['Coach', 'Challenge a friend']) await click(name);
  expect(screen.getByLabelText('Word').value).toBe('Tile');
});

test('a challenge shows its clue beside a hint, and there is a way back to it', async () => {
  const page = await show(createWorld(unlimited('crane', ['train'])));
  await act(() => openChallenge(page.app, { secret: 'tile', clue: 'On a roof' }));
  await guess('tale');
  await act(page.wordle.hint);
  await settle();
  expect(screen.getAllByRole('status')[0].textContent).toMatch(/Clue: On a roof.+left/);
  await click('Daily');
  await click('Go back');
  expect(page.board()).toEqual(['tale G.GG']);
  for (const name of ['New Game', 'Coach', 'Back to your unfinished challenge']) await click(name);
  expect(page.board()).toEqual(['tale G.GG']);
});

test('Stats opened from Daily has Unlimited at the player’s own length', async () => {
  await show(createWorld(setting('length', 7)));
  for (const name of ['Daily', 'Stats']) await click(name);
  fireEvent.click(screen.getAllByRole('button', { name: 'Unlimited' }).at(-1));
  expect(button('7').getAttribute('aria-pressed')).toBe('true');
});

test('a shuffle is announced', async () => {
  await show(createWorld(daily(newGame(PUZZLE))));
  await click('Shuffle');
  expect(screen.getByText('Tiles shuffled.').closest('[aria-live]')).not.toBeNull();
});

test('a sixth four-tile word is no Quartile in the message, the tracker, the drawer or the hints', async () => {
  const tiles = 'ov er he ad po wer hou se wo rk lo ok te am st ers th erm os tat'.split(' ');
  const page = await show(createWorld(), { surface: 'tab' });
  await act(() => void openMadeBoard(page.app, { tiles, title: '' }));
  for (const _ of [1, 2]) await settle();
  await guess('overload');
  expect(page.message()).toBe('OVERLOAD +8');
  expect(screen.getByRole('img', { name: '0 of 5 Quartiles found' })).toBeDefined();
  await click(/^Words/);
  expect(shown()).toMatch(/Quartiles\n0\/54 tiles\n1\//);
  await closeDialog();
  for (const name of ['Hints', 'Another word']) await click(name);
  expect(shown()).toContain('Another word: 9 letters');
});

test('the creator lists every flaw, the offensive one first, and a copied board is kept', async () => {
  const words = ['baseball', 'football', 'shipyard', 'shipmate', 'suitcase'];
  const tiles = words.flatMap((word) => word.match(/../g));
  const records = { ...daily(newGame(PUZZLE)), 'quartiles-creator.1': { words, title: '', tiles } };
  const page = await show(createWorld(records), { copy: async () => {} });
  for (const name of ['More…', 'Create a board', 'Cut into tiles']) await click(name);
  const flaws = [...document.querySelectorAll('.report p')].map((one) => one.textContent);
  expect([flaws[0], flaws.length > 4]).toEqual(['The tiles can spell an offensive word.', true]);
  await click('Copy code');
  await closeDialog();
  await act(() => void openMadeBoard(page.app, { tiles: PUZZLE.tiles, title: '' }));
  await settle();
  await click('More…');
  const made = screen
    .getAllByRole('button', { name: /^Custom board/ })
    .map((one) => one.textContent);
  expect(new Set(made).size).toBe(2);
});

test('a folded new tab unfolds to the new day, and keeps no keys for it', async () => {
  const page = await show(createWorld({ 'game.1': 'quartiles', 'flag.1.folded': true }), {
    surface: 'newtab',
  });
  await settle(24 * 3_600_000);
  await guess('ad');
  await click('Show the game');
  expect([
    document.querySelector('.board-bar').textContent.includes('#70'),
    page.message(),
  ]).toEqual([true, undefined]);
});

test('a Quartiles daily that was finished on a new tab is covered when it is next shown', async () => {
  await show(
    createWorld(daily(withFound(PUZZLE.words.filter((word) => word !== QUARTILE_WORDS[0])))),
    { surface: 'newtab' },
  );
  await guess(QUARTILE_WORDS[0]);
  expect(document.querySelector('.cover')).toBeNull();
  for (const name of ['Wordle', 'Quartiles']) await click(name);
  expect(document.querySelector('.cover')).not.toBeNull();
});
