import { createActions } from '../../../guessing/model/actions.ts';
import { createPlay, type Play } from '../../../guessing/model/play.ts';
import type { AppModel } from '../../../models/app.ts';
import { loadWordSource } from '../rules/word-source.ts';
import { wordleGuessRules } from './guess-rules.ts';
import type { ListFollower } from './own-words.ts';
import { createWordleState, type WordleExtras, type WordleOptions } from './state.ts';

export type Wordle = Play & WordleExtras & { wordChange?: ListFollower['change'] };

/** To be made once the game's records have been read. */
export function createWordle(
  app: AppModel,
  options: WordleOptions = {},
  loadWords = loadWordSource,
): Wordle {
  const state = createWordleState(app, options);
  const play = createPlay(app, state, async (length) => {
    const words = await loadWords(state.language, length, options.own);
    return createActions(app, state, words, wordleGuessRules(app, state, words));
  });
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
