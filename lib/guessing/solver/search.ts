import type { Steps } from '../../steps.ts';
import type { Difficulty } from '../difficulty.ts';
import { createEstimator, fewestFor } from './estimate.ts';
import { filterFor } from './hard-filter.ts';
import { buildPatternTable } from './patterns.ts';

/** A word that is not found within the rows left adds this, so that misses are avoided first. */
export const MISS = 2 ** 16;

/** How many of the most promising guesses are tried at each step. Hard mode has more traps. */
const WIDTH = { normal: 10, hard: 20, strict: 20 };
/** Table look-ups after which only the most promising guess is tried. Counted, so results repeat. */
const WORK_LIMIT = 100_000_000;

/** `total` is the number of guesses that all the possible words would take, added up. */
export type RatedGuess = { guess: string; total: number };

export type Search = { best(): Steps<RatedGuess>; totalAfter(guess: string): Steps<number> };

/** Places in the list of candidates, and places in the list of guesses. */
type Members = number[];
type Allowed = Int32Array;

/**
 * A depth-first search, with lower bounds and a memo, for the guess that leaves the fewest guesses.
 *
 * @param others The words that may be guessed besides the candidates.
 */
export function createSearch(
  candidates: readonly string[],
  others: readonly string[],
  rowsLeft: number,
  difficulty: Difficulty,
): Search {
  const length = candidates[0]?.length ?? 0;
  const solved = 3 ** length - 1;
  // Candidates come first, so a member's place is also its place as a guess, and it wins a tie.
  const guesses = [...candidates, ...others];
  const { patterns, stride } = buildPatternTable(guesses, candidates, length);
  const estimator = createEstimator(length, candidates.length);
  const memo = new Map<string, { total: number; isExact: boolean }>();
  let work = 0;

  /** The most promising guesses, or just one if it can be seen to be the best. */
  function shortlist(members: Members, allowed: Allowed): number[] {
    let nearPerfect: number | undefined;
    for (const member of members) {
      estimator.rate(patterns, member * stride, members);
      if (estimator.groups() === members.length) return [member];
      if (estimator.groups() === members.length - 1) nearPerfect ??= member;
    }

    const width = work > WORK_LIMIT ? 1 : WIDTH[difficulty];
    const top: { guess: number; rating: number }[] = [];
    let bar = Infinity;
    for (const guess of allowed) {
      work += members.length;
      const rating = estimator.rate(patterns, guess * stride, members);
      // Telling all the words apart is as good as a candidate that leaves one pair, and safer.
      if (estimator.groups() === members.length)
        return nearPerfect === undefined ? [guess] : [nearPerfect, guess];
      if (rating >= bar || estimator.groups() === 1) continue;
      top.splice(top.findLastIndex((other) => other.rating <= rating) + 1, 0, { guess, rating });
      if (top.length > width) top.pop();
      if (top.length === width) bar = top.at(-1)?.rating ?? bar;
    }
    return top.map(({ guess }) => guess);
  }

  /** The total for a guess with these results, or some number that is not under `limit`. */
  function* totalFor(
    word: string,
    resultAt: (member: number) => number,
    members: Members,
    allowed: Allowed,
    left: number,
    limit: number,
  ): Steps<number> {
    const groups = new Map<number, Members>();
    for (const member of members) {
      const pattern = resultAt(member);
      const group = groups.get(pattern);
      if (group) group.push(member);
      else if (pattern !== solved) groups.set(pattern, [member]);
    }
    const largestFirst = [...groups].sort(([, a], [, b]) => b.length - a.length);
    let total = largestFirst.reduce(
      (sum, [, group]) => sum + fewestFor(group.length),
      members.length,
    );
    for (const [pattern, group] of largestFirst) {
      if (total >= limit) break;
      // One or two words take the fewest guesses there are, if the rows last.
      if (left <= 2) total += (group.length - left + 1) * MISS;
      if (left <= 2 || group.length <= 2) continue;
      const fits = filterFor(difficulty, word, pattern);
      const next = fits ? allowed.filter((guess) => fits(guesses[guess] ?? '')) : allowed;
      const rest = total - fewestFor(group.length);
      total = rest + (yield* totalOf(group, next, left - 1, limit - rest));
    }
    return total;
  }

  function* choose(
    members: Members,
    allowed: Allowed,
    left: number,
    limit: number,
  ): Steps<RatedGuess> {
    yield;
    let best = { guess: '', total: limit };
    // On the last row only a candidate can win.
    for (const guess of left === 1 ? members.slice(0, 1) : shortlist(members, allowed)) {
      const word = guesses[guess] ?? '';
      const total = yield* totalFor(
        word,
        (member) => patterns[guess * stride + member] ?? 0,
        members,
        allowed,
        left,
        best.total,
      );
      if (total < best.total) best = { guess: word, total };
    }
    return best;
  }

  function* totalOf(
    members: Members,
    allowed: Allowed,
    left: number,
    limit: number,
  ): Steps<number> {
    // In hard mode, the same words reached by another path may allow other guesses.
    const key = `${left} ${allowed.length} ${members}`;
    const known = memo.get(key);
    if (known && (known.isExact || known.total >= limit)) return known.total;
    const { total } = yield* choose(members, allowed, left, limit);
    memo.set(key, { total, isExact: total < limit });
    return total;
  }

  const everyMember = candidates.map((_, place) => place);
  const everyGuess = Int32Array.from(guesses.keys());
  return {
    best: () => choose(everyMember, everyGuess, rowsLeft, Infinity),
    totalAfter(guess) {
      work = 0;
      const row = buildPatternTable([guess], candidates, length).patterns;
      return totalFor(
        guess,
        (member) => row[member] ?? 0,
        everyMember,
        everyGuess,
        rowsLeft,
        Infinity,
      );
    },
  };
}
