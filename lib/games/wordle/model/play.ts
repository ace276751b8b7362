import type { Play } from '../../../guessing/model/play.ts';
import { createPlay } from '../../../guessing/model/play.ts';
import type { AppModel } from '../../../models/app.ts';
import { loadWordSource } from '../rules/word-source.ts';
import { createWordleActions } from './actions.ts';
import type { ListFollower } from './own-words.ts';
import type { WordleExtras, WordleOptions } from './state.ts';
import { createWordleState } from './state.ts';

export type Wordle = Play & WordleExtras & { wordChange?: ListFollower['change'] };

/** To be made once the game's records have been read. */
export function createWordle(
  app: AppModel,
  options: WordleOptions = {},
  loadWords = loadWordSource,
): Wordle {
  const state = createWordleState(app, options);
  const play = createPlay(app, state, async (length) =>
    createWordleActions(app, state, await loadWords(state.language, length, options.own)),
  );
  const follower = options.own?.follow(app, play);
  return {
    ...play,
    wordChange: follower?.change,
    dispose() {
      follower?.dispose();
      play.dispose();
    },
  };
}
