import { signal } from '@preact/signals';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { without } from '../../../lib/storage/store.ts';
import { game, MISSES, setting, unlimited } from '../../support/games.ts';
import { createWorld, wait, wordSource } from '../../support/world.ts';

const never = () => new Promise(() => {});
const after = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

describe('several pages', () => {
  test('two guesses made at once both stand, and the game is counted once', async () => {
    const world = createWorld(unlimited('crane', MISSES.slice(2)));
    const pages = [await world.open(), await world.open()];
    await Promise.all([pages[0].guess('toast'), pages[1].guess('rinse')]);
    for (const page of pages) {
      expect(page.wordle.game.value.guesses.slice(4).sort()).toEqual(['rinse', 'toast']);
      expect(page.stats('unlimited').losses).toBe(1);
    }
  });

  test('a hidden page reads nothing, and is current again only once it has read what it missed', async () => {
    const world = createWorld(unlimited('crane'));
    const isVisible = signal(true);
    const get = vi.fn(world.store.get);
    const hidden = await world.open({
      store: { ...world.store, get },
      presence: { isVisible, isFocused: signal(false) },
    });
    const other = await world.open();
    isVisible.value = false;
    get.mockClear();
    await other.guess('toast');
    expect([get.mock.calls, hidden.board()]).toEqual([[], []]);

    const boards = [];
    hidden.recordStore.isCurrent.subscribe((isCurrent) => isCurrent && boards.push(hidden.board()));
    for (const value of [true, false, true]) isVisible.value = value;
    await wait();
    expect(boards).toEqual([['toast ..G..']]);
    await other.guess('rinse');
    expect(hidden.board()).toHaveLength(2);
  });

  test('a guess for a game that was replaced is dropped', async () => {
    const world = createWorld(unlimited('crane'));
    const deaf = await world.open({ store: { ...world.store, watch: () => () => {} } });
    (await world.open()).wordle.newGame();
    await wait();
    await deaf.guess('crane');
    expect([deaf.board(), deaf.stats('unlimited').streak]).toEqual([[], 0]);
  });

  test('however slow the store, a page never shows less than was typed', async () => {
    const delays = fc.array(fc.nat(40), { minLength: 30, maxLength: 30 });
    const property = fc.asyncProperty(delays, async (milliseconds) => {
      let turn = 0;
      const pause = () => after(milliseconds[turn++ % 30]);
      const slowly = (call) => (argument) => call(argument).finally(pause);
      const { store, open } = createWorld(unlimited('crane'));
      const page = await open({
        store: {
          ...store,
          ...Object.fromEntries(['get', 'set', 'keys'].map((name) => [name, slowly(store[name])])),
          watch: (listener) => store.watch((keys) => pause().then(() => listener(keys))),
        },
      });
      await wait(200);
      const shown = () => page.board().map((row) => row.slice(0, 5));
      let typed = '';
      for (const letter of MISSES.join('')) {
        typed += letter;
        page.type(letter);
        if (typed.length % 5 === 0) page.wordle.submit();
        await wait(milliseconds[typed.length - 1]);
        expect(shown().join('')).toBe(typed);
      }
      await wait(5000);
      expect(page.stats('unlimited').losses).toBe(1);
      page.dispose();
    });
    await fc.assert(property, { numRuns: 25 });
  });
});

describe('a page that is destroyed', () => {
  test('right after Enter has saved its guess and the letters after it', async () => {
    const world = createWorld(unlimited('crane'));
    const popup = await world.open({ store: { ...world.store, exclusive: never } });
    await popup.guess('toast');
    popup.type('ri');
    popup.dispose();
    expect((await world.open()).board()).toEqual(['toast ..G..', 'ri']);
  });

  test('between applying a move and removing it does not have it applied twice', async () => {
    const world = createWorld(unlimited('crane', MISSES.slice(2)));
    const store = { ...world.store, remove: async () => {} };
    await (await world.open({ store })).guess('toast', 'crane');
    const page = await world.open();
    expect(page.stats('unlimited').wins).toEqual([0, 0, 0, 0, 0, 1]);
    expect(Object.keys(await world.dump()).join()).not.toContain('move');
  });
});

describe('a failing store', () => {
  test('when the first read fails nothing is written, and a later try opens the game', async () => {
    const world = createWorld(unlimited('crane', ['toast']));
    const get = vi.fn().mockRejectedValue(new Error('disk busy'));
    const page = await world.open({ store: { ...world.store, get } });
    page.settings.theme.set('dark');
    expect([page.wordle, page.recordStore.failure.value]).toEqual([
      undefined,
      { cause: 'unavailable', isUnsaved: false },
    ]);
    get.mockImplementation(world.store.get);
    await wait(1000);
    expect([page.board(), page.recordStore.failure.value]).toEqual([['toast ..G..'], undefined]);
    // A game in play holds its settings once it is shown.
    expect(await world.dump()).toEqual({
      ...unlimited('crane', ['toast']),
      'held-settings.1.wordle': [expect.objectContaining({ scope: 'en unlimited 1' })],
      'held-settings.1.wordle-screen': [expect.objectContaining({ scope: '' })],
    });
  });

  test('retries slow down with time, and not with the keys that were pressed', async () => {
    const world = createWorld(unlimited('crane'));
    const set = vi.fn().mockRejectedValue(new Error('disk busy'));
    const page = await world.open({ store: { ...world.store, set } });
    await page.guess('toast', 'crane');
    set.mockClear();
    await wait(250);
    expect(set).toHaveBeenCalledTimes(1);
    await wait(500 + 1000 + 2000);
    expect(set).toHaveBeenCalledTimes(4);
  });

  test('when writes are refused play goes on, the player is told, and it is saved later', async () => {
    const world = createWorld(unlimited('crane'));
    const set = vi.fn().mockRejectedValue(new Error('quota exceeded'));
    const page = await world.open({ store: { ...world.store, set } });
    await page.guess('toast', 'crane');
    await wait(5000);
    expect([page.board().length, page.recordStore.failure.value]).toEqual([
      2,
      { cause: 'full', isUnsaved: true },
    ]);
    set.mockImplementation(world.store.set);
    await wait(30_000);
    expect(page.recordStore.failure.value).toBeUndefined();
    expect((await world.open()).stats('unlimited').wins).toEqual([0, 1, 0, 0, 0, 0]);
  });
});

describe('a damaged record', () => {
  const daily = (day) => game('crane', ['crane'], { begunOn: day, endedOn: day });

  test('of any kind is set aside and reported, and the others are untouched', async () => {
    const world = createWorld({ ...unlimited('crane'), ...setting('shapes', true) });
    const first = await world.open();
    await first.guess('crane');
    first.wordle.show('daily');
    await first.guess(wordSource.dailySecret(69));
    first.dispose();
    const sound = await world.dump();

    for (const key of [...Object.keys(sound), 'move.1.abc']) {
      for (const junk of [null, 7, '<b>', [[]], { secret: 'x' }]) {
        const broken = createWorld({ ...sound, [key]: junk });
        const page = await broken.open();
        // An install whose tally was damaged takes a new id.
        const others = without(sound, [key, ...(key.includes('tally') ? ['install.1'] : [])]);
        const records = await broken.dump();
        const aside = Object.keys(records).filter((name) => name.startsWith('aside.'));
        expect(page.wordle).toBeDefined();
        expect(page.flag('damageFound')).toBe(true);
        expect(aside.map((name) => records[name])).toEqual([junk]);
        expect(records).toMatchObject(others);
      }
    }
  });

  test('of results is worked out again from the saved games', async () => {
    const page = await createWorld({
      'wordle-results.1.2026': '???',
      'wordle-games.1.2026-02': { 59: daily(59) },
      'wordle-games.1.2026-03': { 60: daily(60), 61: 'junk' },
    }).open();
    expect(page.stats('daily').bestStreak).toBe(2);
  });

  test('of one day leaves the other days of its month', async () => {
    const world = createWorld({ 'wordle-games.1.2026-03': { 68: daily(68), 69: 'junk' } });
    await world.open();
    expect((await world.dump())['wordle-games.1.2026-03']).toEqual({ 68: daily(68) });
  });

  test('is not what a later version’s record is taken for', async () => {
    const future = { 'wordle-unlimited.2': 1, 'setting.1.sound': 2, 'chess.1': 3 };
    const world = createWorld(future);
    const page = await world.open();
    await page.guess('toast');
    expect(await world.dump()).toMatchObject(future);
    expect(page.flag('damageFound')).toBe(false);
  });
});
