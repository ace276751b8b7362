import type { Steps } from '../../steps.ts';
import type { Words } from '../../words/load.ts';
import type { Row } from '../evaluate.ts';
import { createEstimator } from './estimate.ts';
import { hardFilter } from './hard-filter.ts';
import { buildPatternTable, createScorer, patternOf } from './patterns.ts';
import { createSearch, type RatedGuess, type Search } from './search.ts';

/** The rows of the game that the solver plans for. */
export const PLANNED_ROWS = 6;
/** With more possible words than this, guesses are judged by the estimate alone. */
export const MOST_SEARCHED = 300;
/** Rows of results that are held at a time when there are too many words for a table. */
const BATCH = 256;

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

/** The guesses that the estimate rates best, the best first. An earlier guess wins a tie. */
export function* topRated(
  candidates: readonly string[],
  guesses: readonly string[],
  count: number,
): Steps<RatedGuess[]> {
  const length = candidates[0]?.length ?? 0;
  const { allocate, fill, stride } = createScorer(candidates, length);
  const estimator = createEstimator(length, candidates.length);
  const members = Int32Array.from(candidates.keys());
  const rows = allocate(Math.min(BATCH, guesses.length));
  let top: RatedGuess[] = [];
  for (let start = 0; start < guesses.length; start += BATCH) {
    yield;
    const batch = guesses.slice(start, start + BATCH);
    fill(rows, batch);
    const rated = batch.map((guess, at) => ({
      guess,
      total: candidates.length + estimator.rate(rows, at * stride, members),
    }));
    top = [...top, ...rated].sort((a, b) => a.total - b.total).slice(0, count);
  }
  return top;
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
  hard: boolean,
): string[] {
  // With one or two words left, no other guess can do better.
  if (candidates.length <= 2) return [];
  const possible = new Set(candidates);
  const filters = hard ? rows.map((row) => hardFilter(row.guess, patternOf(row.evaluations))) : [];
  return guesses.filter((word) => !possible.has(word) && filters.every((fits) => fits(word)));
}

/** Weighs guesses when these words are still possible after these rows. */
export function weigh(
  { guesses }: Words,
  candidates: readonly string[],
  rows: readonly Row[],
  hard: boolean,
): Search {
  const others = otherGuesses(guesses, candidates, rows, hard);
  if (candidates.length > MOST_SEARCHED) return createEstimatedSearch(candidates, others);
  const rowsLeft = rows.length < PLANNED_ROWS ? PLANNED_ROWS - rows.length : PLANNED_ROWS;
  return createSearch(candidates, others, rowsLeft, hard);
}
