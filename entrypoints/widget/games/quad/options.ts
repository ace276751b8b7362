import { openQuad } from '../../../../components/games/quad/screen.tsx';
import { reportQuad } from '../../../../lib/games/quad/model/report.ts';
import { readOwnWords } from '../../../../lib/games/quad/rules/own-words.ts';
import { loadQuadWords } from '../../../../lib/games/quad/rules/word-source.ts';
import { languageOf } from '../../../../lib/words/languages/index.ts';
import type { ResolveOptions } from '../../resolved-options.ts';
import { runReported } from '../../run-reported.ts';

export const resolveQuadOptions: ResolveOptions = ({ words }, { mode, language: tag }) => {
  const language = languageOf(tag);
  const own = words === undefined ? undefined : readOwnWords(language, words);
  return {
    embed: own ? { isSinglePuzzle: true } : { mode },
    usualMode: 'daily',
    puzzle: own?.join() ?? '',
    prefetch: () => loadQuadWords(language, own),
    open: (app, emit) =>
      runReported(openQuad(app, { language, own }), (play) => reportQuad(play, app.embed, emit)),
  };
};
