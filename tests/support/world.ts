import { signal } from '@preact/signals';
import { onTestFinished, vi } from 'vitest';
import { GAMES } from '../../lib/games/index.ts';
import { readRankStats } from '../../lib/games/quartiles/records/stats.ts';
import { createWordle } from '../../lib/games/wordle/model/play.ts';
import { ENGLISH_KINDS } from '../../lib/games/wordle/records/kinds.ts';
import { WORDLE_HISTORY } from '../../lib/games/wordle/records/stats.ts';
import { loadWordSource } from '../../lib/games/wordle/rules/word-source.ts';
import { readStats } from '../../lib/guessing/model/history.ts';
import { createAppModel } from '../../lib/models/app.ts';
import { flagOf } from '../../lib/models/flags.ts';
import { createLoader } from '../../lib/models/loader.ts';
import { createTranslation } from '../../lib/models/translation.ts';
import { seededRandom } from '../../lib/random.ts';
import { createMemoryStore } from '../../lib/storage/memory-store.ts';
import { ENGLISH } from '../../lib/words/languages/english.ts';
import { marks } from './games.ts';

const wordSources = Object.fromEntries(
  await Promise.all(
    [4, 5, 6, 7, 8].map(async (length) => [length, await loadWordSource(ENGLISH, length)]),
  ),
);
export const wordSource = wordSources[5];

export const wait = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** Lets code and data files load, which fake timers cannot hurry. */
export async function loaded() {
  for (const _ of [1, 2, 3]) {
    await wait();
    await vi.dynamicImportSettled();
  }
  await wait();
}

/** The text of a browser that is set to this language. */
export function translationInto(tag) {
  const translation = createTranslation({ load: (fetch) => fetch() }, [tag]);
  translation.show(tag);
  return translation;
}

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

  const environmentWith = (overrides) => ({
    store,
    clock,
    random,
    presence: { isVisible: signal(true), isFocused: signal(true) },
    loader: // Real files load outside the fake clock's time, so they have no deadline.
      createLoader({ after: () => () => {} }),
    translation: translationInto('en'),
    embed: {},
    games: GAMES,
    ...overrides,
  });

  /** A page with no views, on which every game's records are open and Wordle is on the board. */
  async function open({
    loadWords = async (_language, length) => wordSources[length],
    ...overrides
  } = {}) {
    const app = createAppModel(environmentWith(overrides));
    onTestFinished(app.dispose);
    let wordle: ReturnType<typeof createWordle> | undefined;
    Promise.all(app.games.map(app.recordStore.openGame)).then(() => {
      wordle = createWordle(app, {}, loadWords);
      wordle.loadWords();
    });
    function dispose() {
      wordle?.dispose();
      app.dispose();
    }
    onTestFinished(dispose);
    await loaded();
    return Object.assign(
      drive(app, () => wordle),
      { dispose },
    );
  }

  return { store, clock, environmentWith, open, dump: async () => store.get(await store.keys()) };
}

/** Plays and reads a page as a player would. */
export function drive(app, wordleOf) {
  const { records } = app.recordStore;
  const { today } = app.wallClock;
  const page = {
    ...app,
    app,
    get wordle() {
      return wordleOf();
    },
    stats: (mode, length) =>
      readStats(
        app,
        WORDLE_HISTORY,
        wordleOf()?.kinds ?? ENGLISH_KINDS,
        records.value,
        mode,
        length,
      ),
    rankStats: (mode) => readRankStats(records.value, mode, today.value),
    flag: (name) => flagOf(app.recordStore, name).current.value,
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
