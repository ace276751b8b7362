// @vitest-environment happy-dom

import { act, fireEvent, render, screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { withViews } from '../../components/games/index.ts';
import { GAMES } from '../../lib/games/index.ts';
import local from '../fixtures/local-1.json';
import { MISSES, setting, unlimited } from '../support/games.ts';
import { button, click, settle, show } from '../support/rendered.tsx';
import { createWorld, wordSource } from '../support/world.ts';

const press = (key, more) => fireEvent.keyDown(document.activeElement, { key, ...more });
async function guess(...words) {
  for (const key of words.flatMap((word) => [...word, 'Enter'])) press(key);
  await settle();
  await settle(1700);
}

test.each([
  ['R', { ctrlKey: true, shiftKey: true }],
  ['l', { ctrlKey: true }],
  ['w', { metaKey: true }],
  ['d', { altKey: true }],
])('%s with %j types nothing and reaches the browser', async (key, modifiers) => {
  const page = await show(createWorld());
  expect(press(key, modifiers)).toBe(true);
  expect(page.board()).toEqual([]);
});

test('the letter on the key is typed, whatever the layout', async () => {
  const page = await show(createWorld());
  press('z', { code: 'KeyY' });
  press('A', { code: 'KeyQ' });
  press('Dead', { code: 'BracketLeft' });
  press('ê', { code: 'KeyE' });
  press('ı', { code: 'KeyI' });
  expect(page.board()).toEqual(['zaei']);
});

test('the game hears nothing from a text field', async () => {
  const page = await show(createWorld());
  render(<input aria-label="Note" />);
  screen.getByLabelText('Note').focus();
  expect([press('a'), page.board()]).toEqual([true, []]);
});

test('a game that is folded away leaves the keys to the page', async () => {
  const page = await show(createWorld(), { surface: 'newtab' });
  await click('Fold the game away');
  expect([press('a'), page.board()]).toEqual([true, []]);
  expect(page.flag('folded')).toBe(true);
});

test('only a fresh Enter, a second after the result shows, starts the next game', async () => {
  const page = await show(createWorld(unlimited('crane')));
  await guess('crane');
  press('Enter');
  await settle(1000);
  press('Enter', { repeat: true });
  expect(screen.getByText('First try!')).toBeTruthy();
  expect(button('Check').disabled).toBe(true);
  press('Enter');
  expect(page.board()).toEqual([]);
});

test('a screen reader hears each letter’s result, refusals, and the end', async () => {
  await show(createWorld(unlimited('crane', MISSES.slice(1))));
  await guess('tra');
  expect(screen.getByRole('alert').textContent).toBe('Not enough letters');
  await guess('in');
  expect(screen.getByRole('log').textContent).toBe(
    'Guess 6 of 6.T absent, R correct, A correct, I absent, N present. No guesses left. It was CRANE.',
  );
});

test('the strip shows the best state of each letter, and types', async () => {
  const page = await show(createWorld(unlimited('abide')));
  await guess('speed');
  for (const name of ['E present', 'S absent', 'A', 'Backspace']) await click(name);
  expect(page.wordle.letters.value).toBe('es');
});

test('hard mode cannot be switched on after the first guess', async () => {
  await show(createWorld(unlimited('crane', ['toast'])));
  await click('Settings');
  expect(screen.getByRole('switch', { name: 'Hard mode' }).disabled).toBe(true);
});

test('where the clipboard refuses, Share shows the text in the player’s palette', async () => {
  const palette = { correct: '#ff0000', present: '#0000ff', absent: '#9900ff' };
  const records = { ...unlimited('crane', ['train', 'crane']), ...setting('palette', palette) };
  await show(createWorld(records), { copy: () => Promise.reject(new Error('denied')) });
  await click('Share');
  expect(screen.getByLabelText('Text to share').value).toContain('2/6\n\n🟪🟥🟥🟪🟦');
});

test('a new tab left open overnight offers the new day, and keeps its board till then', async () => {
  const page = await show(createWorld({}, '2026-03-10T23:50'), { surface: 'newtab' });
  await click('Daily');
  await settle(11 * 60_000);
  expect(page.wordle.number.value).toBe(69);
  await click('Play today’s');
  expect(page.wordle.number.value).toBe(70);
});

test('a daily finished elsewhere has no letter on the new tab until it is clicked', async () => {
  const world = createWorld();
  await show(world, { surface: 'newtab' });
  const popup = await world.open();
  popup.wordle.show('daily');
  await popup.guess(...MISSES);
  await settle(2000);
  expect(document.body.innerHTML).not.toMatch(
    new RegExp(`fuzzy|${wordSource.dailySecret(69)}`, 'i'),
  );
  await click(/Next daily in 15\sh 0\smin/);
  expect(document.body.textContent).toContain('fuzzy');
});

test('a new tab without focus says how to start', async () => {
  const page = await show(createWorld(), { surface: 'newtab' });
  expect(screen.queryByText(/press Tab to play/)).toBeNull();
  await act(() => {
    page.presence.isFocused.value = false;
  });
  expect(screen.getByText(/press Tab to play/)).toBeTruthy();
});

test.each([true, false])('most-visited sites show only if allowed (%s)', async (isAllowed) => {
  const sites = [
    { url: 'https://www.example.org/a', title: '<img src=x>' },
    { url: 'javascript:alert(1)', title: 'No page' },
  ];
  const topSites = {
    watch: () => () => {},
    request: async () => isAllowed,
    list: async () => sites,
  };
  await show(createWorld(), { surface: 'newtab', newTab: { topSites } });
  await click('Settings');
  fireEvent.click(screen.getByRole('switch', { name: 'Most-visited sites' }));
  await settle();
  await settle();
  const links = [...document.querySelectorAll('nav a')].map((link) => link.textContent);
  expect(links).toEqual(isAllowed ? ['Example'] : []);
});

test('a store that cannot be read says so in the player’s words', async () => {
  const world = createWorld();
  const keys = () => Promise.reject(new Error('disk gone'));
  await show(world, {}, { store: { ...world.store, keys } });
  expect(screen.getByRole('alert').textContent).toContain('could not be read. Nothing has been');
});

test('a double click never confirms Reveal', async () => {
  const page = await show(createWorld(unlimited('crane')));
  await click('Reveal');
  fireEvent.click(document.querySelector('dialog .primary'), { detail: 2 });
  expect(page.wordle.game.value.revealed).toBe(false);
});

test('the Reveal dialog closes when another page changes the game under it', async () => {
  const world = createWorld();
  await show(world);
  await click('Reveal');
  (await world.open()).wordle.show('daily');
  await settle();
  expect(document.querySelector('dialog')).toBeNull();
});

test('a daily begun on the new tab but finished elsewhere is covered, until Enter', async () => {
  const world = createWorld();
  await show(world, { surface: 'newtab' });
  await click('Daily');
  await guess('zzzzz');
  await (await world.open()).guess(wordSource.dailySecret(69));
  await settle(5000);
  expect(document.body.textContent).not.toContain('zzzzz');
  press('Enter');
  expect(document.body.textContent).toContain('zzzzz');
});

test('the timer stops while the game is folded away', async () => {
  const page = await show(createWorld(), { surface: 'newtab' });
  press('a');
  await click('Fold the game away');
  await settle(9000);
  expect(page.wordle.timer.seconds.value).toBe(0);
});

test('in fast play each row colours the strip when its own flip ends', async () => {
  await show(createWorld(unlimited('crane')));
  for (const word of ['toast', 'fuzzy']) {
    for (const key of [...word, 'Enter']) press(key);
    await settle(1000);
  }
  expect([button('A correct'), button('Z')]).toHaveLength(2);
});

test('the calendar marks each day, closes the future, and opens a past day', async () => {
  const page = await show(createWorld(local));
  await click('Archive');
  const names = [6, 7, 8, 10].map(
    (date) =>
      button(new RegExp(`March ${date},`))
        .getAttribute('aria-label')
        .split(': ')[1],
  );
  expect(names).toEqual(['Lost', 'Won later, in 4', 'Won on the day, in 2', 'Unfinished']);
  expect([button(/March 11/).disabled, button('Next month').disabled]).toEqual([true, true]);
  fireEvent.keyDown(button(/March 10/), { key: 'PageUp' });
  await settle();
  expect(document.activeElement).toBe(button(/February 10/));
  await click(/February 10/);
  expect(page.wordle.day.value).toBe(41);
});

test.each(GAMES)('$name opens with no other game loaded', async ({ id }) => {
  const games = GAMES.map(withViews).map((game) => ({
    ...game,
    loadRecords: vi.fn(game.loadRecords),
    loadViews: vi.fn(game.loadViews),
  }));
  await show(createWorld({ 'game.1': id, 'flag.1.welcomed': true }), {}, { games });
  expect(document.querySelector('[part=board]')).not.toBeNull();
  const isLoaded = (game) => [game.loadRecords, game.loadViews].some(({ mock }) => mock.calls[0]);
  expect(games.filter(isLoaded)).toMatchObject([{ id }]);
});

test('a return to Quartiles on a later day brings that day’s board, and no old sound', async () => {
  const play = vi.fn();
  const createSpeaker = () => ({ play, dispose() {} });
  await show(createWorld({ 'game.1': 'quartiles' }), { createSpeaker });
  await click('Shuffle');
  await click('Wordle');
  await settle(24 * 3_600_000);
  await click('Quartiles');
  expect(document.querySelector('.board-title').textContent).toContain('#70');
  expect(play.mock.calls).toEqual([['remove']]);
});

test('the new tab’s card keeps a result back until its tiles have turned', async () => {
  await show(createWorld(), { surface: 'newtab' });
  await click('Daily');
  for (const key of [...wordSource.dailySecret(69), 'Enter']) press(key);
  await settle(1000);
  expect(button(/Wordle #69/).textContent).toContain('Ready to play');
  await settle(700);
  expect(button(/Wordle #69/).textContent).toContain('Solved in 1');
});

test('nothing is shown until the store has been read', async () => {
  const world = createWorld();
  await show(world, {}, { store: { ...world.store, keys: () => new Promise(() => {}) } });
  expect(document.querySelector('main').textContent).toBe('');
});
