import { signal } from '@preact/signals';
import { onTestFinished, vi } from 'vitest';
import { loadWordSource } from '../../lib/games/wordle/rules/word-source.ts';
import { createApp } from '../../lib/models/app.ts';
import { createHistory } from '../../lib/models/history.ts';
import { createLoader } from '../../lib/models/loader.ts';
import { seededRandom } from '../../lib/random/seeded.ts';
import { bookkeeper } from '../../lib/storage/bookkeeper.ts';
import { createMemoryStore } from '../../lib/storage/memory-store.ts';
import { marks } from './games.ts';

const wordSources = Object.fromEntries(
  await Promise.all([4, 5, 6, 7, 8].map(async (length) => [length, await loadWordSource(length)])),
);
export const wordSource = wordSources[5];

export const wait = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** One device, with a fake clock, on which any number of pages can be opened. */
export function createWorld(records = {}, time = '2026-03-10T09:00') {
  vi.useFakeTimers({ now: new Date(time) });
  onTestFinished(() => vi.useRealTimers());
  const store = createMemoryStore(records);
  const random = seededRandom(7);
  const clock = {
    now: () => Date.now(),
    after(milliseconds, callback) {
      const timeout = setTimeout(callback, milliseconds);
      return () => clearTimeout(timeout);
    },
  };

  async function open(overrides = {}) {
    const presence = { isVisible: signal(true), isFocused: signal(true) };
    const environment = {
      store,
      clock,
      random,
      presence,
      loader: createLoader(),
      embed: {},
      afterPaint: () => new Promise((done) => setTimeout(done)),
      loadWordSource: async (length) => wordSources[length],
      loadBookkeeper: async () => bookkeeper,
    };
    const app = createApp({ ...environment, ...overrides });
    onTestFinished(app.dispose);
    await wait();
    app.wordle.value?.loadWords();
    await vi.dynamicImportSettled();
    await wait();
    const history = createHistory(app.recordStore, app.wallClock.today);
    const page = {
      ...app,
      app,
      get wordle() {
        return app.wordle.value;
      },
      stats: history.stats,
      history,
      message: () => app.toast.message.value?.text,
      board: () =>
        [
          ...page.wordle.rows.value.map((row) => `${row.guess} ${marks(row.evaluations)}`),
          page.wordle.letters.value,
        ].filter(Boolean),
      type(letters) {
        for (const letter of letters) page.wordle.type(letter);
      },
      guess(...words) {
        for (const word of words) {
          page.type(word);
          page.wordle.submit();
        }
        return wait();
      },
    };
    return page;
  }

  return { store, clock, open, dump: async () => store.get(await store.keys()) };
}
