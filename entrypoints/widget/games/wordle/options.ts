import { openWordle } from '../../../../components/games/wordle/screen.tsx';
import { optionMessages as t } from '../../../../lib/embed/option-messages.ts';
import { OptionError, oneOf } from '../../../../lib/embed/options.ts';
import { ownListOf } from '../../../../lib/games/wordle/model/own-words.ts';
import { reportWordle } from '../../../../lib/games/wordle/model/report.ts';
import { ownRecords } from '../../../../lib/games/wordle/records/own-records.ts';
import {
  OF_A_LIST,
  progressName,
  readOwnWords,
} from '../../../../lib/games/wordle/rules/own-words.ts';
import { loadWordSource } from '../../../../lib/games/wordle/rules/word-source.ts';
import { WORD_LENGTH } from '../../../../lib/guessing/game.ts';
import { languageOf } from '../../../../lib/words/languages/index.ts';
import type { ResolveOptions } from '../../resolved-options.ts';
import { runReported } from '../../run-reported.ts';

const OF_OWN_WORDS = ['secret', 'words', 'clues', ...OF_A_LIST];

export const resolveWordleOptions: ResolveOptions = (
  attributes,
  { mode: wantedMode, language: tag },
) => {
  const language = languageOf(tag);
  const hasOwnWords = OF_OWN_WORDS.some((name) => name in attributes);
  const own = hasOwnWords ? ownListOf(readOwnWords(attributes)) : undefined;
  const length = own?.lengths[0] ?? oneOf('length', language.listedLengths, attributes.length);
  const isOtherLength = length && length !== WORD_LENGTH;
  if (isOtherLength && wantedMode === 'daily' && !own)
    throw new OptionError('length', t.dailyLength);
  const mode = wantedMode ?? (attributes.start ? 'daily' : undefined);

  const handsInTo =
    own && mode === 'daily' && 'hand-in' in attributes
      ? attributes['list-id'] || progressName(own, attributes)
      : undefined;

  return {
    embed: { mode, schedule: own?.schedule, isSinglePuzzle: 'secret' in attributes },
    usualMode: 'unlimited',
    isDailyList: !!own && mode === 'daily',
    puzzle: own ? progressName(own, attributes) : String((isOtherLength && length) || ''),
    loadRecords: own && (async () => ownRecords),
    prefetch: () => loadWordSource(language, length, own),
    open(app, emit) {
      const isAlwaysHard = 'hard-mode' in attributes;
      const screen = openWordle(app, {
        language,
        length,
        isAlwaysHard,
        own,
        isInWidget: true,
        handsInTo,
      });
      return runReported(screen, (play) => reportWordle(play, app.embed, emit));
    },
  };
};
