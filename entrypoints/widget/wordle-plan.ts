import { reportWordle } from '../../lib/models/wordle/report.ts';
import { browserEnvironment } from '../../lib/platform/environment.ts';
import { OptionError, plainOwnWords } from '../../lib/widget/options.ts';
import { WORD_LENGTH } from '../../lib/wordle/game.ts';
import { fixedAt, type Planner } from './plan.ts';

export const planWordle: Planner = async (given, { mode, length: wanted }, loader) => {
  const own = ['secret', 'words', 'start'].some((name) => name in given)
    ? (plainOwnWords(given) ??
      (await loader.load(() => import('../../lib/widget/own-words.ts'))).readOwnWords(
        given,
        wanted,
      ))
    : undefined;
  const length = own?.length ?? wanted;
  const isOtherLength = length && length !== WORD_LENGTH;
  if (isOtherLength && mode === 'daily' && !own)
    throw new OptionError('length', 'Daily has 5 letters, unless you give your own words.');

  return {
    terms: {
      mode: mode ?? (given.start ? 'daily' : undefined),
      fixed: {
        ...(length && { length: fixedAt(length) }),
        ...('hard-mode' in given && { hardMode: fixedAt(true) }),
      },
      ownLength: own?.length,
      firstDay: own?.firstDay,
      isSinglePuzzle: 'secret' in given,
      clue: own?.clue,
    },
    puzzle: own ? `${own.firstDay} ${own.words}` : String(length ?? WORD_LENGTH),
    async loadReferee(letters) {
      const referee = await browserEnvironment.loadReferee(letters);
      return own
        ? (await import('../../lib/widget/own-referee.ts')).withOwnWords(referee, own)
        : referee;
    },
    reportWordle,
  };
};
