import type { Steps } from '../../steps.ts';
import type { Words } from '../../words/load.ts';
import type { Row } from '../evaluate.ts';
import type { Difficulty } from '../game.ts';
import { createEstimator } from './estimate.ts';
import { filterFor } from './hard-filter.ts';
import { rateByLetters } from './letter-rating.ts';
import { buildPatternTable, createScorer, type Patterns, patternOf } from './patterns.ts';
import { createSearch, type RatedGuess, type Search } from './search.ts';

/** The rows of the game that the solver plans for. */
export const PLANNED_ROWS = 6;
/** With more possible words than this, guesses are judged by the estimate alone. */
export const MOST_SEARCHED = 300;
/** Then only this many guesses get the estimate: those whose letters promise the most. */
const MOST_ESTIMATED = 512;
/** Where there is no table, the most that is worked out between two pauses. */
const MOST_ROWS = 256;
const MOST_RESULTS = 2 ** 17;

export function candidatesAfter(answers: readonly string[], rows: readonly Row[]): string[] {
  return rows.reduce(
    (left, { guess, evaluations }) => {
      const { patterns } = buildPatternTable([guess], left, guess.length);
      const pattern = patternOf(evaluations);
      return left.filter((_, at) => patterns[at] === pattern);
    },
    [...answers],
  );
}

/** A figure for each guess, which `rate` works out from its results, the row that begins at `start`. */
export function* rateEach(
  candidates: readonly string[],
  guesses: readonly string[],
  rate: (results: Patterns, start: number) => number,
): Steps<number[]> {
  const { allocate, fill, stride } = createScorer(candidates, candidates[0]?.length ?? 0);
  const size = Math.min(MOST_ROWS, Math.ceil(MOST_RESULTS / candidates.length));
  const rows = allocate(Math.min(size, guesses.length));
  const ratings: number[] = [];
  for (let start = 0; start < guesses.length; start += size) {
    yield;
    const batch = guesses.slice(start, start + size);
    fill(rows, batch);
    for (const at of batch.keys()) ratings.push(rate(rows, at * stride));
  }
  return ratings;
}

/** For each guess, about how many guesses all the candidates would take with it, added up. */
export function estimateEach(
  candidates: readonly string[],
  guesses: readonly string[],
): Steps<number[]> {
  const estimator = createEstimator(candidates[0]?.length ?? 0, candidates.length);
  return rateEach(
    candidates,
    guesses,
    (results, start) => candidates.length + estimator.rateAll(results, start),
  );
}

/** The guesses with the lowest figures, and any that tie with the last of them, in their own order. */
function leading(
  guesses: readonly string[],
  totals: readonly number[],
  count: number,
): RatedGuess[] {
  const bar = Float64Array.from(totals).sort()[count - 1] ?? Infinity;
  return guesses
    .map((guess, at) => ({ guess, total: totals[at] ?? Infinity }))
    .filter(({ total }) => total <= bar);
}

/** The guesses with the lowest figures, the lowest first. An earlier guess wins a tie. */
export function lowest(
  guesses: readonly string[],
  totals: readonly number[],
  count: number,
): RatedGuess[] {
  return leading(guesses, totals, count)
    .sort((a, b) => a.total - b.total)
    .slice(0, count);
}

/** The guesses that the estimate rates best, the best first. */
export function* topRated(
  candidates: readonly string[],
  guesses: readonly string[],
  count: number,
): Steps<RatedGuess[]> {
  yield;
  const likely =
    candidates.length > MOST_SEARCHED && guesses.length > MOST_ESTIMATED
      ? leading(guesses, rateByLetters(candidates, guesses), MOST_ESTIMATED).map(
          ({ guess }) => guess,
        )
      : guesses;
  return lowest(likely, yield* estimateEach(candidates, likely), count);
}

function createEstimatedSearch(candidates: readonly string[], others: readonly string[]): Search {
  function* bestOf(guesses: readonly string[]): Steps<RatedGuess> {
    const [best = { guess: '', total: Infinity }] = yield* topRated(candidates, guesses, 1);
    return best;
  }
  return {
    best: () => bestOf([...candidates, ...others]),
    *totalAfter(guess) {
      return (yield* bestOf([guess])).total;
    },
  };
}

/** The guesses that are worth weighing besides the words still possible. */
export function otherGuesses(
  guesses: readonly string[],
  candidates: readonly string[],
  rows: readonly Row[],
  difficulty: Difficulty,
): string[] {
  // With one or two words left, no other guess can do better.
  if (candidates.length <= 2) return [];
  const possible = new Set(candidates);
  const filters = rows.flatMap(
    (row) => filterFor(difficulty, row.guess, patternOf(row.evaluations)) ?? [],
  );
  return guesses.filter((word) => !possible.has(word) && filters.every((fits) => fits(word)));
}

/** Weighs guesses when these words are still possible after these rows. */
export function weigh(
  { guesses }: Words,
  candidates: readonly string[],
  rows: readonly Row[],
  difficulty: Difficulty,
): Search {
  const others = otherGuesses(guesses, candidates, rows, difficulty);
  if (candidates.length > MOST_SEARCHED) return createEstimatedSearch(candidates, others);
  const rowsLeft = rows.length < PLANNED_ROWS ? PLANNED_ROWS - rows.length : PLANNED_ROWS;
  return createSearch(candidates, others, rowsLeft, difficulty);
}
