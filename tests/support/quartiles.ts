import { onTestFinished, vi } from 'vitest';
import { loadQuartiles } from '../../lib/games/quartiles/model/play.ts';
import { wait } from './world.ts';

/** Lets data files load, which fake timers cannot hurry. */
export async function loaded() {
  for (const _ of [1, 2, 3]) {
    await wait();
    await vi.dynamicImportSettled();
  }
}

export async function openQuartiles(page) {
  const model = await loadQuartiles(page.app);
  onTestFinished(model.dispose);
  await loaded();
  return Object.assign(model, {
    async enter(...words) {
      for (const word of words) {
        for (const letter of word) model.type(letter);
        model.submit();
      }
      await loaded();
    },
  });
}
