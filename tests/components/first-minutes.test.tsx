// @vitest-environment happy-dom

import { act, fireEvent, screen } from '@testing-library/preact';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { noteAllDone } from '../../lib/daily/badge.ts';
import { GAMES } from '../../lib/games/index.ts';
import { newGame } from '../../lib/games/quartiles/rules/game.ts';
import { challengeCode } from '../../lib/games/wordle/rules/link.ts';
import local from '../fixtures/local-1.json';
import { PUZZLE, QUARTILE_WORDS } from '../support/boards.ts';
import { game, MISSES, unlimited } from '../support/games.ts';
import { registry } from '../support/registry.ts';
import { button, click, settle, show } from '../support/rendered.tsx';
import { createWorld, wordSource } from '../support/world.ts';

// There is no canvas here.
vi.mock('canvas-confetti', () => ({ default: { create: () => undefined } }));

const shown = () => document.body.textContent;
const card = () => document.querySelector('.result')?.textContent;
async function guess(...words) {
  for (const key of words.flatMap((word) => [...word, 'Enter']))
    fireEvent.keyDown(document.activeElement, { key });
  for (const wait of [0, 1700, 0]) await settle(wait);
}
async function paste(text) {
  fireEvent.paste(document.activeElement, { clipboardData: { getData: () => text } });
  for (const _ of [1, 2]) await settle();
}

// 2026-03-10 is day 69.
const SECRET = wordSource.dailySecret(69);
const wonUpTo = (day) => ({
  'wordle-results.1.2026': `${'AAA'.repeat(day - 3)}${'oAB'.repeat(3)}`,
});
const quartilesDaily = (found) => ({
  'quartiles-games.1.2026-03': { 69: { ...newGame(PUZZLE), found, days: [69, 69] } },
});
const DONE = {
  ...wonUpTo(69),
  'wordle-games.1.2026-03': {
    69: game(SECRET, ['fuzzy', 'jumpy', SECRET], { begunOn: 69, endedOn: 69 }),
  },
  ...quartilesDaily(PUZZLE.words),
  'quartiles-results.1.2026': `${'AA'.repeat(68)}HH`,
};

describe('the welcome', () => {
  const isShown = () => shown().includes('Welcome to Tilebreak');

  test('sets the classic way in one click, and does not come back', async () => {
    const world = createWorld();
    const page = await show(world);
    await click('Play it the classic way');
    const { mode, settings } = page.wordle;
    expect(
      [mode, settings.strip.current, settings.realWordsOnly.current].map(({ value }) => value),
    ).toEqual(['daily', 'qwerty', true]);
    for (const name of ['Quartiles', 'Wordle']) await click(name);
    expect(isShown()).toBe(false);
  });

  test('takes no key and changes no setting, and a first guess ends it', async () => {
    const world = createWorld(unlimited('crane'));
    const page = await show(world);
    expect(isShown()).toBe(true);
    await guess('toast');
    expect([page.board(), page.flag('welcomed')]).toEqual([['toast ..G..'], true]);
    expect(Object.keys(await world.dump()).filter((key) => key.startsWith('setting'))).toEqual([]);
  });

  test('loads no game in which nothing is stored', async () => {
    const page = await show(createWorld());
    expect([isShown(), page.app.recordStore.registry.value.games.length]).toEqual([true, 1]);
  });

  test.each([
    ['Quad', { 'quad-en-results.1.2026': 'oAB' }],
    ['Wordle', wonUpTo(60)],
    ['Quartiles', { 'quartiles-results.1.2026': 'GG' }],
  ])('is not for someone with results in %s', async (_, records) => {
    await show(createWorld(records));
    expect(isShown()).toBe(false);
  });
});

test('a stats screen pasted into the form fills it, and its streak goes on', async () => {
  const page = await show(createWorld({ 'flag.1.welcomed': true }));
  for (const name of ['Stats', 'Bring your streak']) await click(name);
  screen.getByLabelText('Played').focus();
  await paste('212 Played 95 Win % 12 Current Streak 40 Max Streak');
  expect(screen.getByLabelText('Max Streak').value).toBe('40');
  for (const name of ['Preview', 'Import']) await click(name);
  expect(page.stats('daily')).toMatchObject({ otherWins: 201, losses: 11, streak: 12 });
  expect(shown()).toContain('Your streak of 12 days is here');
  await click('Play today’s daily');
  expect([page.wordle.mode.value, document.querySelector('dialog')]).toEqual(['daily', null]);
});

describe('the result card', () => {
  test('of a daily has the streak, this game’s bar, the meaning, the wait and the other daily', async () => {
    const copy = vi.fn(async () => {});
    const page = await show(createWorld(wonUpTo(68)), { copy, site: 'https://example.org/' });
    await click('Daily');
    await guess('fuzzy', SECRET);
    expect(card()).toMatch(
      new RegExp(
        `^Brilliant!Solved in 2 guesses.*4 streak${SECRET.toUpperCase()}: .*Next daily15\\sh 0\\smin`,
      ),
    );
    expect(document.querySelector('.risen')).not.toBeNull();
    expect(document.querySelector('.distribution [aria-current]').title).toBe('1 win in 2 guesses');
    await click('Share');
    expect(copy.mock.calls[0][0]).toMatch(/🟩\n🔥 4 in a row\nhttps:\/\/example.org\/#r1\.\S+$/u);
    await click('Today’s Quartiles');
    expect(page.settings.game.current.value).toBe('quartiles');
  });

  test('of an archive game shares no streak, and of a loss offers another game once the day is done', async () => {
    const copy = vi.fn(async () => {});
    const page = await show(createWorld({ ...DONE, ...unlimited('crane', MISSES) }), { copy });
    page.wordle.show('daily', 20);
    await settle();
    await guess(wordSource.dailySecret(20));
    await click('Share');
    expect([copy.mock.calls[0][0].includes('🔥'), document.querySelector('.risen')]).toEqual([
      false,
      null,
    ]);
    await click('Unlimited');
    expect(card()).toMatch(/^Game overThe word was CRANE/);
    await click('Play another');
    expect(page.board()).toEqual([]);
  });

  test('of Quartiles opens at Expert, gives way to typing, and opens again at the end', async () => {
    const found = [...QUARTILE_WORDS, 'admitted', 'cultural', 'thwarted', 'warranted'].sort();
    await show(createWorld({ 'game.1': 'quartiles', ...quartilesDaily(found) }));
    await guess('thermos');
    expect(card()).toMatch(/^You reached Expert!100 points1 streak/);
    await guess('war');
    expect(card()).toBeUndefined();
    await guess(...PUZZLE.words);
    expect(card()).toMatch(/^Every word!127 points · 4 bonus/);
  });
});

describe('the new tab', () => {
  async function showDone(host, time) {
    const world = createWorld(DONE, time);
    await noteAllDone(world.store, registry, GAMES, 69);
    return show(world, { surface: 'newtab', ...host });
  }

  test('once the day is done has no board and no letter, and shares the day', async () => {
    const copy = vi.fn(async () => {});
    const page = await showDone({ copy });
    expect(document.body.innerHTML).not.toMatch(
      new RegExp(`wordle-row|fuzzy|${SECRET}|power`, 'i'),
    );
    await click('Share the day');
    expect(copy.mock.calls[0][0]).toMatch(
      /^Tilebreak, Mar 10\n\nWordle #69 3\/6\n.+\n.+\n🟩{5}\n🔥 3 in a row\n\nQuartiles #69\nPerfect, 127 points\n🟦{5} 25\/25 words$/u,
    );
    await click('Play another');
    expect([page.wordle.mode.value, document.querySelectorAll('wordle-row').length]).toEqual([
      'unlimited',
      6,
    ]);
    await click('Fold the game away');
    expect([shown().includes('Done for today'), page.flag('folded')]).toEqual([true, false]);
  });

  test('keeps its game hidden over midnight, with the new dailies waiting', async () => {
    const page = await showDone({}, '2026-03-10T23:58');
    await settle(3 * 60_000);
    expect(shown()).toContain('2 dailies are waiting');
    await click(/Wordle #70/);
    expect([page.wordle.mode.value, page.wordle.day.value]).toEqual(['daily', 70]);
  });

  test('keeps the board of someone who finishes the day on it', async () => {
    const world = createWorld({ ...DONE, ...wonUpTo(68), 'wordle-games.1.2026-03': {} });
    await show(world, { surface: 'newtab' });
    await click('Daily');
    await guess(SECRET);
    await act(() => noteAllDone(world.store, registry, GAMES, 69));
    await settle();
    expect([(await world.dump())['all-done.1'], card()]).toEqual([
      69,
      expect.stringContaining('First try!'),
    ]);
  });

  test.each([
    [{}, 0],
    [{ 'flag.1.takesKeyboard': true }, 1],
    [{ 'flag.1.takesKeyboard': true, 'flag.1.folded': true }, 0],
  ])('with %j asks for the keyboard %i times', async (records, times) => {
    const takeKeyboard = vi.fn();
    await show(createWorld(records), {
      surface: 'newtab',
      newTab: { takeKeyboard },
    });
    expect(takeKeyboard).toHaveBeenCalledTimes(times);
  });
});

describe('sharing', () => {
  test.each([
    ['Wordle', {}],
    ['Quartiles', { 'game.1': 'quartiles' }],
    ['a folded new tab', { 'flag.1.folded': true }],
  ])('a code in a sentence, pasted onto %s, opens its puzzle', async (_, records) => {
    await show(createWorld({ ...local, 'flag.1.folded': false, ...records }), {
      surface: 'newtab',
    });
    await paste(
      `Try this: ${challengeCode({ secret: 'zephyr', clue: 'A soft wind' })}. Good luck!`,
    );
    expect(shown()).toContain('Clue: A soft wind');
  });

  test.each([
    ['AbortError', 0],
    ['NotAllowedError', 1],
  ])('a phone gets its share sheet, and after %s the clipboard %i times', async (name, times) => {
    const [share, copy] = [vi.fn(() => Promise.reject({ name })), vi.fn(async () => {})];
    await show(createWorld(unlimited('crane', ['crane'])), { copy });
    vi.stubGlobal('navigator', { share });
    vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('coarse') }));
    onTestFinished(() => vi.unstubAllGlobals());
    fireEvent.click(button('Share'));
    await settle();
    expect(share.mock.calls[0][0].text).toContain('1/6');
    expect(copy).toHaveBeenCalledTimes(times);
  });
});
