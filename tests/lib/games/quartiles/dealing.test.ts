import { expect, test, vi } from 'vitest';
import { makePuzzle } from '../../../../lib/games/quartiles/model/dealing.ts';
import { cutWords } from '../../../../lib/games/quartiles/rules/generate.ts';
import { loadLexicon } from '../../../../lib/games/quartiles/rules/lexicon.ts';

test('five words with no fair cut are cut in many slices, to the same board', async () => {
  const words = ['abcdefghi', 'jklmnopqr', 'stuvwxyzz', 'qqqwwweee', 'zzzxxxccc'];
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  let [time, pauses] = [0, 0];
  // Each step takes a millisecond of this clock.
  const clock = {
    now: () => time++,
    after(_, resume) {
      pauses++;
      queueMicrotask(resume);
      return () => {};
    },
  };
  const app = { clock, loader: { load: (fetch) => fetch() } };
  const puzzle = await makePuzzle(app, { words }, new AbortController().signal);
  expect(puzzle).toEqual(cutWords(words, await loadLexicon()).puzzle);
  expect([pauses > 100, warn.mock.calls.length]).toEqual([true, 1]);
});
