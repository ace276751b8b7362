import { evaluate } from '../../../guessing/evaluate.ts';
import { type Game, guessesFor, secretsIn } from '../../../guessing/game.ts';
import { candidatesAfter, estimateEach, lowest } from '../../../guessing/solver/position.ts';
import type { Steps } from '../../../steps.ts';
import type { Words } from '../../../words/load.ts';

export type QuadTurn = {
  guess: string;
  /** What the coach would have played in its place. */
  coachs: string;
  /** The guess was certain to solve a board, or leaves as little to do as the coach's. */
  isAsGood: boolean;
  /**
   * For each board: the words still possible, `solved` if this guess solved it, or nothing if an
   * earlier one did.
   */
  left: (string[] | 'solved' | undefined)[];
};

export type QuadReview = { turns: QuadTurn[]; coachGame: string[] };

/** The words still possible on each board. A solved board has none. */
type Position = string[][];

const after = (position: Position, secrets: readonly string[], guess: string): Position =>
  secrets.map((secret, board) =>
    guess === secret
      ? []
      : candidatesAfter(position[board] ?? [], [{ guess, evaluations: evaluate(secret, guess) }]),
  );

/** Totals that differ by less than this differ only by rounding. */
const SAME_TOTAL = 1e-9;

type Choice = { best: string; asGood: string[] };

/** The guess that leaves the fewest guesses by the solver's estimate, added up over the boards. */
function* coachChoice(
  familiar: readonly string[],
  position: Position,
  rowsLeft: number,
): Steps<Choice> {
  const open = position.filter((candidates) => candidates.length > 0);
  // A word that is known has to be played anyway, and may tell something of the others.
  const known = open.filter(({ length }) => length === 1).flat();
  const possible = open.flat();
  // With no row to spare, only a word that can be an answer will do.
  const others = rowsLeft > open.length ? familiar : [];
  const guesses = [...new Set(known.length > 0 ? known : [...possible, ...others])];
  const totals = guesses.map(() => 0);
  // At the start, all the boards share one list.
  for (const candidates of new Set(open)) {
    const estimates = yield* estimateEach(candidates, guesses);
    for (const [at, total] of estimates.entries())
      totals[at] = (totals[at] ?? 0) + total / candidates.length;
  }
  const best = lowest(guesses, totals, 1)[0]?.guess ?? '';
  const least = totals[guesses.indexOf(best)] ?? 0;
  const tied = guesses.filter((_, at) => (totals[at] ?? 0) - least < SAME_TOTAL);
  return { best, asGood: known.length > 0 ? known : tied };
}

/** Reviews a game. A secret that the lists lack joins them. */
export function* reviewQuad(
  words: Words,
  game: Pick<Game, 'secret' | 'guesses'>,
): Steps<QuadReview> {
  const secrets = secretsIn(game.secret);
  const answers = [...new Set([...words.answers, ...secrets])].sort();
  const start = secrets.map(() => answers);
  const rows = guessesFor(secrets.length);
  const opener = yield* coachChoice(words.guesses, start, rows);

  const turns: QuadTurn[] = [];
  let position = start;
  for (const [row, guess] of game.guesses.entries()) {
    const { best, asGood } =
      row === 0 ? opener : yield* coachChoice(words.guesses, position, rows - row);
    const before = position;
    position = after(before, secrets, guess);
    const left = position.map((candidates, board) =>
      candidates.length > 0 ? candidates : before[board]?.[0] ? 'solved' : undefined,
    );
    turns.push({ guess, coachs: best, isAsGood: asGood.includes(guess), left });
  }

  const coachGame = [opener.best];
  position = after(start, secrets, opener.best);
  while (coachGame.length < rows && position.some(({ length }) => length > 0)) {
    const { best: guess } = yield* coachChoice(words.guesses, position, rows - coachGame.length);
    coachGame.push(guess);
    position = after(position, secrets, guess);
  }
  return { turns, coachGame };
}
