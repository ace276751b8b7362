import type { Words } from '../../words/load.ts';
import type { Row } from '../evaluate.ts';
import { createEstimator } from './estimate.ts';
import { hardFilter } from './hard-filter.ts';
import { buildPatternTable, createScorer, patternOf } from './patterns.ts';
import { createSearch, type RatedGuess, type Search } from './search.ts';
import type { Steps } from './steps.ts';

/** The rows of the game that the solver plans for. */
export const PLANNED_ROWS = 6;
/** With more possible words than this, guesses are judged by the estimate alone. */
const MOST_SEARCHED = 300;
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

function createEstimatedSearch(candidates: readonly string[], others: readonly string[]): Search {
  const length = candidates[0]?.length ?? 0;
  const { allocate, fill, stride } = createScorer(candidates, length);
  const estimator = createEstimator(length, candidates.length);
  const members = Int32Array.from(candidates.keys());

  function* bestOf(guesses: readonly string[]): Steps<RatedGuess> {
    const rows = allocate(Math.min(BATCH, guesses.length));
    let best = { guess: '', total: Infinity };
    for (let start = 0; start < guesses.length; start += BATCH) {
      yield;
      const batch = guesses.slice(start, start + BATCH);
      fill(rows, batch);
      for (const [at, guess] of batch.entries()) {
        const total = candidates.length + estimator.rate(rows, at * stride, members);
        if (total < best.total) best = { guess, total };
      }
    }
    return best;
  }

  return {
    best: () => bestOf([...candidates, ...others]),
    *totalAfter(guess) {
      return (yield* bestOf([guess])).total;
    },
  };
}

/** Weighs guesses when these words are still possible after these rows. */
export function weigh(
  { guesses }: Words,
  candidates: readonly string[],
  rows: readonly Row[],
  hard: boolean,
): Search {
  const possible = new Set(candidates);
  const filters = hard ? rows.map((row) => hardFilter(row.guess, patternOf(row.evaluations))) : [];
  // With one or two words left, no other guess can do better.
  const others =
    candidates.length <= 2
      ? []
      : guesses.filter((word) => !possible.has(word) && filters.every((fits) => fits(word)));
  if (candidates.length > MOST_SEARCHED) return createEstimatedSearch(candidates, others);
  const rowsLeft = rows.length < PLANNED_ROWS ? PLANNED_ROWS - rows.length : PLANNED_ROWS;
  return createSearch(candidates, others, rowsLeft, hard);
}
