import { finish } from '../../steps.ts';
import type { Words } from '../../words/load.ts';
import type { Row } from '../evaluate.ts';
import { difficultyOf } from '../game.ts';
import { candidatesAfter, weigh } from './position.ts';

export type SolverOptions = { hard?: boolean; opener?: string };

export type Solver = {
  /** @throws RangeError if a row has the wrong length, or no answer fits the rows. */
  bestGuess(rows: readonly Row[]): string;
};

const LONGEST = 10;
/** Enough for every position that one opener leads to. */
const MOST_REMEMBERED = 20_000;

function checked(word: string, length: number): string {
  if (word.length === length) return word.toLowerCase();
  throw new RangeError(`"${word}" has ${word.length} letters, but the first answer has ${length}.`);
}

/**
 * A solver for any word lists. It searches when asked, and gives the same answer on every run.
 *
 * @throws RangeError if there are no answers, or the words differ in length or have over ten letters.
 */
export function createSolver(words: Words, { hard = false, opener }: SolverOptions = {}): Solver {
  const length = words.answers[0]?.length ?? 0;
  if (length === 0 || length > LONGEST)
    throw new RangeError(`A solver needs answers of 1 to ${LONGEST} letters.`);
  const tidy = (list: readonly string[]): string[] =>
    [...new Set(list.map((word) => checked(word, length)))].sort();
  const answers = tidy(words.answers);
  const lists = { answers, guesses: tidy([...words.guesses, ...answers]) };
  const known = new Map(opener ? [['', checked(opener, length)]] : []);

  return {
    bestGuess(given) {
      const rows = given.map(({ guess, evaluations }) => ({
        guess: checked(guess, length),
        evaluations,
      }));
      const key = rows.map(({ guess, evaluations }) => `${guess}${evaluations}`).join();
      const remembered = known.get(key);
      if (remembered) return remembered;
      const candidates = candidatesAfter(answers, rows);
      if (candidates.length === 0) throw new RangeError('No answer fits these rows.');
      const { guess } = finish(weigh(lists, candidates, rows, difficultyOf({ hard })).best());
      if (known.size < MOST_REMEMBERED) known.set(key, guess);
      return guess;
    },
  };
}
