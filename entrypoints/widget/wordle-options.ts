import { openWordle } from '../../components/games/wordle/screen.tsx';
import { reportWordle } from '../../lib/games/wordle/model/report.ts';
import { WORD_LENGTH } from '../../lib/guessing/game.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { OptionError, oneOf } from '../../lib/widget/options.ts';
import { inCallOrder } from './in-call-order.ts';
import type { ResolveOptions } from './resolved-options.ts';
import { runReported } from './run-reported.ts';

const OF_OWN_WORDS = [
  'secret',
  'words',
  'clues',
  'start',
  'days',
  'days-off',
  'no-repeat',
  'list-id',
];

const loadOwnWords = inCallOrder(() => import('./wordle-own-words.ts'));

export const resolveWordleOptions: ResolveOptions = async (
  attributes,
  { mode: wantedMode, language: tag },
  loader,
) => {
  const language = languageOf(tag);
  const site = OF_OWN_WORDS.some((name) => name in attributes)
    ? await (await loader.load(loadOwnWords)).resolveOwnWords(attributes, loader)
    : undefined;
  const own = site?.own;
  const length = own?.lengths[0] ?? oneOf('length', language.listedLengths, attributes.length);
  const isOtherLength = length && length !== WORD_LENGTH;
  if (isOtherLength && wantedMode === 'daily' && !own)
    throw new OptionError('length', (t) => t.dailyLength);
  const mode = wantedMode ?? (attributes.start ? 'daily' : undefined);

  return {
    embed: { mode, schedule: own?.schedule, isSinglePuzzle: 'secret' in attributes },
    usualMode: 'unlimited',
    isDailyList: !!own && mode === 'daily',
    puzzle: site?.puzzle ?? (isOtherLength ? String(length) : ''),
    loadRecords: site?.loadRecords,
    open(app, emit) {
      const isAlwaysHard = 'hard-mode' in attributes;
      const screen = openWordle(app, { language, length, isAlwaysHard, own, isInWidget: true });
      return runReported(screen, (play) => reportWordle(play, app.embed, emit));
    },
  };
};
