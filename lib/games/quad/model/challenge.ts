import { batch } from '@preact/signals';
import { lengthOf, secretsIn, WORD_LENGTH } from '../../../guessing/game.ts';
import { guestEntry } from '../../../guessing/model/word-language.ts';
import { hash } from '../../../hash.ts';
import type { AppModel } from '../../../models/app.ts';
import { selectionEntry } from '../../../models/daily/selection.ts';
import { languageOf } from '../../../words/languages/index.ts';
import type { LanguageTag } from '../../../words/languages/tags.ts';
import { loadOffenceCheck } from '../../../words/offensive.ts';
import { quad } from '../index.ts';
import { quadKindsOf } from '../records/kinds.ts';

/** Shows someone else's four words on every open page, or resolves to why it cannot. */
export async function openQuadChallenge(
  app: AppModel,
  tag: LanguageTag,
  secret: string,
): Promise<string | undefined> {
  const t = app.messages('link');
  if (lengthOf(secret) !== WORD_LENGTH) return t.problems.damaged;
  const isOffensive = await app.loader.load(() => loadOffenceCheck(languageOf(tag)));
  if (secretsIn(secret).some(isOffensive)) return t.offensiveChallenge;
  const challenge = { board: hash(secret), secret, clue: '' };
  const day = app.wallClock.today.peek();
  batch(() => {
    app.recordStore.save({
      ...selectionEntry(app, quadKindsOf(tag).selections, { mode: 'unlimited', day, challenge }),
      ...guestEntry(app, quad.id, tag),
    });
    app.settings.game.set(quad.id);
  });
}
