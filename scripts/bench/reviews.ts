import type { Words } from '../../lib/core/index.ts';
import { sum } from '../../lib/daily/counts.ts';
import { reviewQuad } from '../../lib/games/quad/rules/review.ts';
import type { Difficulty } from '../../lib/guessing/game.ts';
import { playEvasive } from '../../lib/guessing/solver/evasive.ts';
import { createReviewer, type Played } from '../../lib/guessing/solver/review.ts';
import { finish, type Steps } from '../../lib/steps.ts';
import { BASELINE } from './baseline.ts';
import { someGames, someQuadGames } from './games.ts';
import { cpuTime, quantile, race } from './measure.ts';
import { type Contender, loadBaseline, loadUnpausable } from './rivals.ts';

const GAMES = 100;
const SLICED_GAMES = 25;
const QUAD_GAMES = 10;
const DIFFICULTIES: Difficulty[] = ['normal', 'hard', 'strict'];
/** The most that a review may take, as a share of the baseline's time. */
const BUDGET = 1;
const SPREAD = { median: 0.5, worst: 1 };

const today: Contender = (words, game) => finish(createReviewer(words)(game));

const ms = (time: number): string => `${time.toFixed(0)} ms`;

function printAgainstBaseline(times: number[], baseline: number[] | undefined): void {
  for (const [name, share] of Object.entries(SPREAD)) {
    const time = quantile(times, share);
    if (!baseline) {
      console.log(`  ${name} ${ms(time)}`);
      continue;
    }
    const before = quantile(baseline, share);
    const verdict = time <= BUDGET * before ? 'holds' : 'MISSES';
    console.log(
      `  ${name} ${ms(time)}, against ${ms(before)} at ${BASELINE}: ${(time / before).toFixed(2)}×, budget ${BUDGET}× ${verdict}`,
    );
  }
}

function benchMemory(words: Words, games: Played[]): void {
  let peak = 0;
  function sample(): void {
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    peak = Math.max(peak, heapUsed + arrayBuffers);
  }
  for (const game of games) finish(createReviewer(words)(game, sample));
  console.log(
    `The whole process's heap and buffers in a review, garbage included: at most ${(peak / 1e6).toFixed(0)} MB`,
  );
}

function stepTimes(steps: Steps<unknown>): number[] {
  const times: number[] = [];
  let isDone = false;
  const step = (): void => {
    isDone = steps.next().done === true;
  };
  while (!isDone) times.push(cpuTime(step));
  return times;
}

/** Prints the times of work that runs on the page, and the longest that it goes without a pause. */
function benchSliced<T>(
  name: string,
  inputs: readonly T[],
  work: (input: T) => Steps<unknown>,
): void {
  // Each step's better try of two, since CPU time also counts the compiler's and collector's threads.
  const runs = inputs.map((input) => {
    const first = stepTimes(work(input));
    return stepTimes(work(input)).map((time, step) => Math.min(time, first[step] ?? time));
  });
  const times = runs.map(sum);
  console.log(
    `${name}: median ${ms(quantile(times, 0.5))}, worst ${ms(quantile(times, 1))}, longest step ${ms(quantile(runs.flat(), 1))} (${runs.length} runs)`,
  );
}

/** Times the coach on the lists that it judges a game against. */
export async function benchReviews(words: Words): Promise<void> {
  const modes = {
    normal: someGames(words, GAMES, false),
    hard: someGames(words, GAMES, true),
  };
  // First, so that the others' garbage is not in its memory.
  benchMemory(words, modes.normal);

  const baseline = await loadBaseline();
  const contenders = [today, await loadUnpausable(), ...(baseline ? [baseline] : [])];
  for (const [mode, games] of Object.entries(modes)) {
    const [times = [], unpausable = [], before] = race(
      contenders.map((review) => (game: Played) => review(words, game)),
      games,
    );
    console.log(`Review a game, ${mode} mode (CPU time, ${games.length} games):`);
    printAgainstBaseline(times, before);
    console.log(
      `  in all, ${(sum(times) / sum(unpausable)).toFixed(2)}× the time without generators`,
    );
  }

  const sliced = Object.values(modes).flatMap((games) => games.slice(0, SLICED_GAMES));
  benchSliced('Review a game in slices', sliced, (game) => createReviewer(words)(game));
  benchSliced('Review a game of Quad', someQuadGames(words, QUAD_GAMES), (game) =>
    reviewQuad(words, game),
  );
  benchSliced('Play an evasive game', DIFFICULTIES, (difficulty) => playEvasive(words, difficulty));
}
