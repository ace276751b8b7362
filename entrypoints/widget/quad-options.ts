import { openQuad } from '../../components/games/quad/screen.tsx';
import { reportQuad } from '../../lib/games/quad/model/report.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { inCallOrder } from './in-call-order.ts';
import type { ResolveOptions } from './resolved-options.ts';
import { runReported } from './run-reported.ts';

const loadOwnWords = inCallOrder(() => import('../../lib/games/quad/rules/own-words.ts'));

export const resolveQuadOptions: ResolveOptions = async (
  { words },
  { mode, language: tag },
  loader,
) => {
  const language = languageOf(tag);
  const own =
    words === undefined
      ? undefined
      : (await loader.load(loadOwnWords)).readOwnWords(language, words);
  return {
    embed: own ? { isSinglePuzzle: true } : { mode },
    usualMode: 'daily',
    puzzle: own?.join() ?? '',
    open: (app, emit) =>
      runReported(openQuad(app, { language, own }), (play) => reportQuad(play, app.embed, emit)),
  };
};
