import type { Steps } from '../../steps.ts';
import type { Words } from '../../words/load.ts';
import { evaluate, type Row } from '../evaluate.ts';
import { difficultyOf } from '../game.ts';
import { type Advice, adviceOn } from './advice.ts';
import { buildPatternTable, resultOf } from './patterns.ts';
import { candidatesAfter, PLANNED_ROWS } from './position.ts';
import { MISS } from './search.ts';

/** How a guess divides the words still possible. */
export type Split = { guess: string; groups: number; largest: number; couldWin: boolean };

export type Turn = Row & {
  before: number;
  after: number;
  /** The words left, if there are no more than 100. */
  left: string[];
  skill: number;
  luck: number;
  played: Split;
  /** It is a possible answer, or is off the list but agrees with the clues so far. */
  fitsClues: boolean;
  /** Up to three other good guesses, the best first. They are familiar, unless no such word would do. */
  alternatives: (Split & { skill: number })[];
  isLastRow: boolean;
};

export type Review = {
  turns: Turn[];
  /** The coach's own game against the same secret, with the words left after each guess. */
  coachGame: (Row & { after: number })[];
};

export type Played = {
  secret: string;
  guesses: readonly string[];
  hard: boolean;
  strict?: boolean;
};

export type Reviewer = (game: Played, onProgress?: (share: number) => void) => Steps<Review>;

const TOP = 99;
/** With more words left than this, only their number is shown. */
export const MOST_LISTED = 100;
const ALTERNATIVES = 3;
/** A guess of less skill is no alternative, however few there are. */
const WORTH_SUGGESTING = 50;
/** For skill, a lost game counts as this many guesses more than it took. */
const LOSS = 2;

const guessesIn = (total: number): number => (total % MISS) + Math.floor(total / MISS) * LOSS;

function groupSizes(guess: string, candidates: readonly string[]): Map<number, number> {
  const sizes = new Map<number, number>();
  const { patterns } = buildPatternTable([guess], candidates, guess.length);
  for (const pattern of patterns.subarray(0, candidates.length))
    sizes.set(pattern, (sizes.get(pattern) ?? 0) + 1);
  return sizes;
}

function splitOf(guess: string, candidates: readonly string[]): Split {
  const sizes = [...groupSizes(guess, candidates).values()];
  return {
    guess,
    groups: sizes.length,
    largest: Math.max(...sizes),
    couldWin: candidates.includes(guess),
  };
}

/** The share of the possible secrets that would have left more words. Ties count half. */
function luckOf(guess: string, secret: string, candidates: readonly string[]): number {
  const sizes = groupSizes(guess, candidates);
  const leftBy = (pattern: number): number =>
    pattern === resultOf(guess, guess) ? 0 : (sizes.get(pattern) ?? 0);
  const actual = leftBy(resultOf(secret, guess));
  const worse = [...sizes].reduce(
    (sum, [pattern, size]) => sum + (size * (Math.sign(leftBy(pattern) - actual) + 1)) / 2,
    0,
  );
  return Math.round((TOP * worse) / candidates.length);
}

function* reviewTurn(
  row: Row,
  earlier: readonly Row[],
  secret: string,
  before: readonly string[],
  { search, best, suggestions }: Advice,
): Steps<Turn> {
  const { guess } = row;
  const isLastRow = earlier.length === PLANNED_ROWS - 1;
  function skillOf(word: string, total: number): number {
    if (isLastRow) return before.includes(word) ? TOP : 0;
    const extra = (guessesIn(total) - guessesIn(best.total)) / before.length;
    return Math.min(TOP, Math.max(0, Math.round(TOP - 100 * extra)));
  }

  const total = guess === best.guess ? best.total : yield* search.totalAfter(guess);
  const fitsClues =
    earlier.length > 0 ? candidatesAfter([guess], earlier).length > 0 : before.includes(guess);
  const after = guess === secret ? [] : candidatesAfter(before, [row]);
  const others = (yield* suggestions())
    .filter((other) => other.guess !== guess)
    .map((other) => ({ ...splitOf(other.guess, before), skill: skillOf(other.guess, other.total) }))
    .filter(({ skill }) => skill >= WORTH_SUGGESTING);
  return {
    ...row,
    before: before.length,
    after: after.length,
    left: after.length <= MOST_LISTED ? after : [],
    // A guess that fits the clues is never a whole turn wasted.
    skill: Math.max(skillOf(guess, total), Number(fitsClues)),
    luck: luckOf(guess, secret, before),
    played: splitOf(guess, before),
    fitsClues,
    alternatives: others.slice(0, ALTERNATIVES),
    isLastRow,
  };
}

/** Reviews games against one pair of lists. A secret that they lack joins them for the whole game. */
export function createReviewer(words: Words): Reviewer {
  /** The first position is the slowest, and is the same for every listed secret. */
  const openings = new Map<string, Advice>();

  return function* (game, onProgress) {
    const { secret, guesses } = game;
    const difficulty = difficultyOf(game);
    const isListed = words.answers.includes(secret);
    const answers = isListed ? words.answers : [...words.answers, secret].sort();
    const rowFor = (guess: string): Row => ({ guess, evaluations: evaluate(secret, guess) });
    function* adviceAfter(rows: Row[]): Steps<Advice> {
      if (rows.length > 0)
        return yield* adviceOn(words, candidatesAfter(answers, rows), rows, difficulty);
      const key = `${difficulty} ${isListed || secret}`;
      const advice = openings.get(key) ?? (yield* adviceOn(words, answers, rows, difficulty));
      openings.set(key, advice);
      return advice;
    }

    const rows = guesses.map(rowFor);
    const turns: Turn[] = [];
    const choices: string[] = [];
    for (const [index, row] of rows.entries()) {
      onProgress?.(index / (rows.length + 1));
      const earlier = rows.slice(0, index);
      const advice = yield* adviceAfter(earlier);
      choices.push(advice.best.guess);
      turns.push(
        yield* reviewTurn(row, earlier, secret, candidatesAfter(answers, earlier), advice),
      );
    }

    onProgress?.(rows.length / (rows.length + 1));
    const coachGame: Review['coachGame'] = [];
    while (coachGame.length < PLANNED_ROWS && coachGame.at(-1)?.guess !== secret) {
      const isSameSoFar = coachGame.every((row, index) => row.guess === guesses[index]);
      const known = isSameSoFar ? choices[coachGame.length] : undefined;
      const row = rowFor(known ?? (yield* adviceAfter(coachGame)).best.guess);
      const after = row.guess === secret ? [] : candidatesAfter(answers, [...coachGame, row]);
      coachGame.push({ ...row, after: after.length });
    }
    return { turns, coachGame };
  };
}
