import type { Play } from '../../../guessing/model/play.ts';
import { createPlay } from '../../../guessing/model/play.ts';
import type { AppModel } from '../../../models/app.ts';
import { wordle } from '../index.ts';
import type { loadWordSource, WordleWords } from '../rules/word-source.ts';
import type { WordleExtras, WordleOptions } from './state.ts';
import { createWordleState } from './state.ts';

export type Wordle = Play & WordleExtras;

const importWords = async (...wanted: Parameters<typeof loadWordSource>): Promise<WordleWords> =>
  (await import('../rules/word-source.ts')).loadWordSource(...wanted);

/** To be made once the board's records have been read. */
export function createWordle(
  app: AppModel,
  options: WordleOptions = {},
  loadWords = importWords,
): Wordle {
  const state = createWordleState(app, options);
  return createPlay(app, wordle, state, async (length) => {
    const [words, { createWordleActions }] = await Promise.all([
      loadWords(state.language, length, options.own),
      import('./actions.ts'),
      options.beforePlay?.(),
    ]);
    return createWordleActions(app, state, words);
  });
}
