import type { GuessingScreen } from '../../components/guessing/guessing-screen.tsx';
import type { Play } from '../../lib/guessing/model/play.ts';
import type { RunningGame } from './resolved-options.ts';

/** @param report Starts the element's events, and returns what stops them. */
export function runReported<P extends Play>(
  screen: GuessingScreen<P>,
  report: (play: P) => () => void,
): RunningGame {
  const { play } = screen.playing.peek();
  return { screen, newGame: play.newGame, dispose: report(play) };
}
