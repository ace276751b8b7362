import type { Steps } from '../../steps.ts';
import type { Words } from '../../words/load.ts';
import { evade } from '../evade.ts';
import type { Row } from '../evaluate.ts';
import type { Difficulty } from '../game.ts';
import type { Patterns } from './patterns.ts';
import { lowest, otherGuesses, rateEach } from './position.ts';
import type { RatedGuess } from './search.ts';

/** How many lines of play are followed at once, and how many guesses are tried on each. */
const WIDTH = 24;

/** A row, and how many words were left after it. */
export type NarrowingRow = Row & { after: number };

type Line = { rows: NarrowingRow[]; candidates: readonly string[] };

/** The size of the largest group in a row of results. `sizes` has a zero for each result, as it will after. */
function largestIn(results: Patterns, start: number, end: number, sizes: Int32Array): number {
  let most = 0;
  for (let at = start; at < end; at++) {
    const pattern = results[at] ?? 0;
    const size = (sizes[pattern] ?? 0) + 1;
    sizes[pattern] = size;
    most = Math.max(most, size);
  }
  for (let at = start; at < end; at++) sizes[results[at] ?? 0] = 0;
  return most;
}

function extended({ rows, candidates }: Line, guess: string): Line {
  const { evaluations, candidates: left } = evade(candidates, guess);
  const after = left[0] === guess ? 0 : left.length;
  return { rows: [...rows, { guess, evaluations, after }], candidates: left };
}

/** The guesses that leave the fewest words, with that number. */
function* mostNarrowing(
  words: Words,
  { rows, candidates }: Line,
  difficulty: Difficulty,
): Steps<RatedGuess[]> {
  const guesses = [...candidates, ...otherGuesses(words.guesses, candidates, rows, difficulty)];
  const sizes = new Int32Array(3 ** (candidates[0]?.length ?? 0));
  const largest = yield* rateEach(candidates, guesses, (results, start) =>
    largestIn(results, start, start + candidates.length, sizes),
  );
  return lowest(guesses, largest, WIDTH);
}

/** The coach's own evasive game, by a beam search. It is short, and not proven to be the shortest. */
export function* playEvasive(words: Words, difficulty: Difficulty): Steps<NarrowingRow[]> {
  let lines: Line[] = [{ rows: [], candidates: words.answers }];
  for (;;) {
    const cornered = lines.find(({ candidates }) => candidates.length <= 1);
    if (cornered) return extended(cornered, cornered.candidates[0] ?? '').rows;
    const options: (RatedGuess & { line: Line })[] = [];
    for (const line of lines)
      for (const rated of yield* mostNarrowing(words, line, difficulty))
        options.push({ ...rated, line });
    lines = [];
    for (const { line, guess } of options.sort((a, b) => a.total - b.total).slice(0, WIDTH)) {
      yield;
      lines.push(extended(line, guess));
    }
  }
}
