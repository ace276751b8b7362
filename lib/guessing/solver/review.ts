import type { Words } from '../../words/load.ts';
import { evaluate, type Row } from '../evaluate.ts';
import { buildPatternTable, resultOf } from './patterns.ts';
import { candidatesAfter, PLANNED_ROWS, weigh } from './position.ts';
import { MISS, type RatedGuess, type Search } from './search.ts';
import type { Steps } from './steps.ts';

/** How a guess divides the words still possible. */
export type Split = { guess: string; groups: number; largest: number; couldWin: boolean };

export type Turn = Row & {
  before: number;
  after: number;
  /** The words left, if they are few. */
  left: string[];
  skill: number;
  luck: number;
  played: Split;
  coach: Split;
  /** The secret is not in the list, and no word that is would have been left. */
  isSecretAdded: boolean;
  isLastRow: boolean;
};

export type Review = {
  turns: Turn[];
  /** The coach's own game against the same secret, with the words left after each guess. */
  coachGame: (Row & { after: number })[];
};

export type Played = { secret: string; guesses: readonly string[]; hard: boolean };

export type Reviewer = (game: Played, onProgress?: (share: number) => void) => Steps<Review>;

const TOP = 99;
const MOST_LISTED = 12;
/** For skill, a lost game counts as this many guesses more than it took. */
const LOSS = 2;

const guessesIn = (total: number): number => (total % MISS) + Math.floor(total / MISS) * LOSS;

const couldBe = (word: string, rows: Row[]): boolean => candidatesAfter([word], rows).length > 0;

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

/** Reviews games against one pair of lists. The first position is weighed only once. */
export function createReviewer(words: Words): Reviewer {
  type Weighed = { search: Search; best: RatedGuess };
  const openings = new Map<boolean, RatedGuess>();

  function* weighAt(candidates: string[], rows: Row[], hard: boolean): Steps<Weighed> {
    yield;
    const search = weigh(words, candidates, rows, hard);
    if (rows.length > 0) return { search, best: yield* search.best() };
    const best = openings.get(hard) ?? (yield* search.best());
    openings.set(hard, best);
    return { search, best };
  }

  return function* ({ secret, guesses, hard }, onProgress) {
    const rowFor = (guess: string): Row => ({ guess, evaluations: evaluate(secret, guess) });
    /** A secret that is not listed joins only when no listed word fits, with the other words that do. */
    const possibleAfter = (rows: Row[]): string[] => {
      const listed = candidatesAfter(words.answers, rows);
      return listed.length > 0
        ? listed
        : [...new Set([...candidatesAfter(words.guesses, rows), secret])];
    };
    const rows = guesses.map(rowFor);

    const turns: Turn[] = [];
    for (const [index, row] of rows.entries()) {
      onProgress?.(index / (rows.length + 1));
      const { guess } = row;
      const before = possibleAfter(rows.slice(0, index));
      const after = possibleAfter(rows.slice(0, index + 1));
      const isSecretAdded = after.includes(secret) && !before.includes(secret);
      const { search, best } = yield* weighAt(before, rows.slice(0, index), hard);
      const total = guess === best.guess ? best.total : yield* search.totalAfter(guess);
      const isLastRow = index === PLANNED_ROWS - 1;
      const extra = (guessesIn(total) - guessesIn(best.total)) / before.length;
      turns.push({
        ...row,
        before: before.length,
        after: guess === secret ? 0 : after.length,
        left: guess !== secret && after.length <= MOST_LISTED ? after : [],
        skill:
          isLastRow && !couldBe(guess, rows.slice(0, index))
            ? 0
            : Math.min(TOP, Math.max(0, Math.round(TOP - 100 * extra))),
        luck: luckOf(guess, secret, isSecretAdded ? [...before, secret] : before),
        played: splitOf(guess, before),
        coach: splitOf(best.guess, before),
        isSecretAdded,
        isLastRow,
      });
    }

    onProgress?.(rows.length / (rows.length + 1));
    const coachGame: Review['coachGame'] = [];
    while (coachGame.length < PLANNED_ROWS && coachGame.at(-1)?.guess !== secret) {
      const isSameSoFar = coachGame.every((row, index) => row.guess === guesses[index]);
      const known = isSameSoFar ? turns[coachGame.length]?.coach.guess : undefined;
      const row = rowFor(
        known ?? (yield* weighAt(possibleAfter(coachGame), coachGame, hard)).best.guess,
      );
      coachGame.push({
        ...row,
        after: row.guess === secret ? 0 : possibleAfter([...coachGame, row]).length,
      });
    }
    return { turns, coachGame };
  };
}
