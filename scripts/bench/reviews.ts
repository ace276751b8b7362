import type { Words } from '../../lib/core.ts';
import { reviewQuad } from '../../lib/games/quad/rules/review.ts';
import { playEvasive } from '../../lib/guessing/solver/evasive.ts';
import { createReviewer, type Played } from '../../lib/guessing/solver/review.ts';
import { finish, type Steps } from '../../lib/steps.ts';
import { someGames, someQuadGames } from './games.ts';
import { cpuTime, quantile, race } from './measure.ts';
import { BASELINE, type Contender, loadBaseline, loadUnpausable } from './rivals.ts';

const GAMES = 100;
const QUAD_GAMES = 10;
/** The most that a review may take, as a share of the baseline's time. */
const BUDGET = 0.5;
const SPREAD = { median: 0.5, worst: 1 };

const today: Contender = (words, game) => finish(createReviewer(words)(game));

const ms = (time: number): string => `${time.toFixed(0)} ms`;
const sum = (times: number[]): number => times.reduce((total, time) => total + time, 0);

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

/** Prints the times of work that runs on the page, and the longest that it goes without a pause. */
function benchSliced(name: string, runs: Steps<unknown>[]): void {
  let longest = 0;
  const times = runs.map((steps) => {
    let total = 0;
    for (let isDone = false; !isDone; ) {
      const time = cpuTime(() => {
        isDone = steps.next().done === true;
      });
      longest = Math.max(longest, time);
      total += time;
    }
    return total;
  });
  console.log(
    `${name}: median ${ms(quantile(times, 0.5))}, worst ${ms(quantile(times, 1))}, longest step ${ms(longest)} (${runs.length} runs)`,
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
  if (!baseline)
    console.log(
      `Commit ${BASELINE} is not in this clone, so the budget for a review is not checked. A shallow clone gets it with "git fetch --unshallow".`,
    );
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

  benchSliced(
    'Review a game in slices',
    [...modes.normal, ...modes.hard].map((game) => createReviewer(words)(game)),
  );
  benchSliced(
    'Review a game of Quad',
    someQuadGames(words, QUAD_GAMES).map((game) => reviewQuad(words, game)),
  );
  benchSliced('Play an evasive game, at each difficulty', [
    playEvasive(words, 'normal'),
    playEvasive(words, 'hard'),
    playEvasive(words, 'strict'),
  ]);
}
