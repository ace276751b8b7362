import { createActions } from '../../../guessing/model/actions.ts';
import { createPlay, type Play } from '../../../guessing/model/play.ts';
import { createState } from '../../../guessing/model/state.ts';
import type { AppModel } from '../../../models/app.ts';
import { holdSettings } from '../../../models/held-settings.ts';
import { ENGLISH } from '../../../words/languages/english.ts';
import type { Language } from '../../../words/languages/language.ts';
import { quad } from '../index.ts';
import { quadMovesOf } from '../records/index.ts';
import { quadKindsOf } from '../records/kinds.ts';
import { BOARDS, loadQuadWords } from '../rules/word-source.ts';

/** What a widget can change about the game. */
export type QuadOptions = {
  /** The language of the words. */
  language?: Language;
  /** A site's four words, which Unlimited then deals every time. */
  own?: string[];
};

/** To be made once the board's records have been read. */
export function createQuad(app: AppModel, { language = ENGLISH, own }: QuadOptions = {}): Play {
  const kinds = quadKindsOf(language.tag);
  const moves = quadMovesOf(kinds);
  const state = createState(app, {
    gameId: quad.id,
    screen: holdSettings(app, `${quad.id}-screen`),
    kinds,
    language,
    boardCount: BOARDS,
    firstMode: 'daily',
  });
  return createPlay(app, state, async () =>
    createActions(app, state, await loadQuadWords(language, own), { moveKind: () => moves }),
  );
}
