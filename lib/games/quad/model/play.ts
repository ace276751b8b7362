import type { Play } from '../../../guessing/model/play.ts';
import { createPlay } from '../../../guessing/model/play.ts';
import { createState } from '../../../guessing/model/state.ts';
import { ENGLISH } from '../../../languages/english.ts';
import type { Language } from '../../../languages/language.ts';
import type { AppModel } from '../../../models/app.ts';
import { quad } from '../index.ts';
import { quadKindsOf } from '../records/kinds.ts';
import { BOARDS } from '../rules/boards.ts';

/** What a widget can change about the game. */
export type QuadOptions = {
  /** The language of the words. */
  language?: Language;
  /** A site's four words, which Unlimited then deals every time. */
  own?: string[];
  /** More to load with the words, before any guess is played. */
  beforePlay?(): Promise<void>;
};

/** To be made once the board's records have been read. */
export function createQuad(
  app: AppModel,
  { language = ENGLISH, own, beforePlay }: QuadOptions = {},
): Play {
  const kinds = quadKindsOf(language.tag);
  const state = createState(app, { kinds, language, boardCount: BOARDS, firstMode: 'daily' });
  return createPlay(app, quad, state, async () => {
    const [{ loadQuadActions }] = await Promise.all([import('./actions.ts'), beforePlay?.()]);
    return loadQuadActions(app, state, own);
  });
}
