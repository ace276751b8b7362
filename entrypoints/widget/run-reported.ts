import type { GuessingScreen } from '../../components/shared/guessing/guessing-screen.tsx';
import type { Play } from '../../lib/guessing/model/play.ts';
import type { RunningGame } from './resolved-options.ts';

/**
 * Runs a guessing game whose events load with its words: nothing is reported until it can take a guess.
 *
 * @param loadReporter Its result starts the reports, and returns what stops them.
 */
export function runReported<P extends Play>(
  open: (beforePlay: () => Promise<void>) => GuessingScreen<P>,
  loadReporter: () => Promise<(play: P) => () => void>,
): RunningGame & { play: P } {
  let isRunning = true;
  let stop: (() => void) | undefined;
  const screen = open(async () => {
    const report = await loadReporter();
    if (isRunning) stop ??= report(play);
  });
  const { play } = screen.playing.peek();
  return {
    screen,
    play,
    newGame: play.newGame,
    dispose() {
      isRunning = false;
      stop?.();
    },
  };
}
