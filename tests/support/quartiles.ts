import { onTestFinished } from 'vitest';
import { createQuartiles } from '../../lib/games/quartiles/model/play.ts';
import { loaded } from './world.ts';

export async function openQuartiles(page) {
  const model = createQuartiles(page.app);
  onTestFinished(model.dispose);
  await loaded();
  return Object.assign(model, {
    records: page.app.recordStore.records,
    async takeHint(aim) {
      model.hint(aim);
      await loaded();
    },
    async enter(...words) {
      for (const word of words) {
        for (const letter of word) model.type(letter);
        model.submit();
      }
      await loaded();
    },
  });
}
