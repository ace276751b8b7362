import { openWordle } from '../../components/games/wordle/screen.tsx';

import { WORD_LENGTH, WORD_LENGTHS } from '../../lib/games/wordle/rules/game.ts';
import type { OwnWords } from '../../lib/games/wordle/rules/own-words.ts';
import { readOwnWords } from '../../lib/games/wordle/rules/own-words.ts';
import type { RawAttributes } from '../../lib/widget/options.ts';
import { OptionError, oneOf } from '../../lib/widget/options.ts';
import type { ResolveOptions } from './resolved-options.ts';

function progressName(
  attributes: RawAttributes,
  own: OwnWords | undefined,
  length: number,
): string {
  // A list goes by its first word, so that it can grow without costing its players their streaks.
  if (own) return `${own.firstDay} ${own.words[0]}${'secret' in attributes ? '' : ' …'}`;
  return length === WORD_LENGTH ? '' : String(length);
}

export const resolveWordleOptions: ResolveOptions = async (
  attributes,
  { mode: wantedMode },
  loader,
) => {
  // Every code has its version before a dot.
  const codes = /\d\./.test(attributes.secret ?? '')
    ? await loader.load(() => import('../../lib/games/wordle/rules/own-challenge.ts'))
    : undefined;
  const wantedLength = oneOf('length', WORD_LENGTHS, attributes.length);
  const own = ['secret', 'words', 'start'].some((name) => name in attributes)
    ? readOwnWords(attributes, wantedLength, codes?.readOwnChallenge)
    : undefined;
  const length = own?.length ?? wantedLength;
  if (length && length !== WORD_LENGTH && wantedMode === 'daily' && !own)
    throw new OptionError('length', (t) => t.dailyLength);
  const mode = wantedMode ?? (attributes.start ? 'daily' : undefined);

  return {
    embed: { mode, firstDay: own?.firstDay, isSinglePuzzle: 'secret' in attributes },
    usualMode: 'unlimited',
    isDailyList: !!own && mode === 'daily',
    puzzle: progressName(attributes, own, length ?? WORD_LENGTH),
    open(app, emit) {
      const running = new AbortController();
      let stop: (() => void) | undefined;
      const screen = openWordle(app, {
        length,
        isAlwaysHard: 'hard-mode' in attributes,
        ownWords: own,
        // Nothing is reported until the game can take a guess.
        async beforePlay() {
          const { reportWordle } = await import('../../lib/games/wordle/model/report.ts');
          if (!running.signal.aborted) stop ??= reportWordle(screen.wordle, app.embed, emit);
        },
      });
      function stopReporting(): void {
        running.abort();
        stop?.();
      }
      return { screen, newGame: screen.wordle.newGame, stopReporting };
    },
  };
};
