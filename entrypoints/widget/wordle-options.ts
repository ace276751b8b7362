import { WORD_LENGTH } from '../../lib/games/wordle/rules/game.ts';
import { OptionError, plainOwnWords } from '../../lib/widget/options.ts';
import { fixedAt, type Planner } from './resolved-options.ts';

export const planWordle: Planner = async (given, { mode, length: wanted }, loader) => {
  const own = ['secret', 'words', 'start'].some((name) => name in given)
    ? (plainOwnWords(given) ??
      (await loader.load(() => import('../../lib/games/wordle/rules/own-words.ts'))).readOwnWords(
        given,
        wanted,
      ))
    : undefined;
  const length = own?.length ?? wanted;
  const isOtherLength = length && length !== WORD_LENGTH;
  if (isOtherLength && mode === 'daily' && !own)
    throw new OptionError('length', 'Daily has 5 letters, unless you give your own words.');

  return {
    embed: {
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
    // A list goes by its first word, so that it can grow without costing its players their streaks.
    puzzle: own
      ? `${own.firstDay} ${own.words[0]}${'secret' in given ? '' : ' …'}`
      : isOtherLength
        ? String(length)
        : '',
    ownWords: own,
  };
};
