import type { Steps } from '../../steps.ts';
import type { Difficulty } from '../game.ts';
import { fewestFor } from './estimate.ts';
import { createNarrower } from './hard-filter.ts';
import { buildPatternTable } from './patterns.ts';
import { type Allowed, createShortlister, type Members } from './shortlist.ts';

/** A word that is not found within the rows left adds this, so that misses are avoided first. */
export const MISS = 2 ** 16;

/** How many of the most promising guesses are tried at each step. Hard mode has more traps. */
const WIDTH = { normal: 10, hard: 20, strict: 20 };
/** Table look-ups after which only the most promising guess is tried. Counted, so results repeat. */
const WORK_LIMIT = 100_000_000;

/** `total` is the number of guesses that all the possible words would take, added up. */
export type RatedGuess = { guess: string; total: number };

export type Search = { best(): Steps<RatedGuess>; totalAfter(guess: string): Steps<number> };

/** The words that share a result. They take at least `floor` guesses, and just that if it is exact. */
type Group = { pattern: number; members: Members; floor: number; isExact: boolean };

function byResult(members: Members, resultAt: (member: number) => number): Map<number, Members> {
  const groups = new Map<number, Members>();
  for (const member of members) {
    const pattern = resultAt(member);
    const group = groups.get(pattern);
    if (group) group.push(member);
    else groups.set(pattern, [member]);
  }
  return groups;
}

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
  const table = buildPatternTable(guesses, candidates, length);
  const { floorAfter, bestMember, shortlist } = createShortlister(table, length, candidates.length);
  const narrow = createNarrower(guesses, difficulty);
  const memo = new Map<string, { total: number; isExact: boolean }>();
  let work = 0;

  /** A group with `left` rows to be found in. Most are settled by one of their own words, unsearched. */
  function groupOf(pattern: number, members: Members, left: number): Group {
    const fewest = fewestFor(members.length);
    if (left <= 1) {
      const floor = fewest + (members.length - left) * MISS;
      return { pattern, members, floor, isExact: true };
    }
    const floor = members.length <= 2 ? fewest : bestMember(members).floor;
    // No other guess can do better than a member that leaves one pair, if the rows last.
    const isExact = floor === fewest || (floor === fewest + 1 && left > 2);
    return { pattern, members, floor: Math.min(floor, fewest + 1), isExact };
  }

  function promising(members: Members, allowed: Allowed): number[] {
    const { top, rated } = shortlist(members, allowed, work > WORK_LIMIT ? 1 : WIDTH[difficulty]);
    work += rated * members.length;
    return top;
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
    const groups = [...byResult(members, resultAt)]
      .filter(([pattern]) => pattern !== solved)
      .map(([pattern, group]) => groupOf(pattern, group, left - 1));
    let total = groups.reduce((sum, { floor }) => sum + floor, members.length);
    const largestFirst = groups
      .filter(({ isExact }) => !isExact)
      .sort((a, b) => b.members.length - a.members.length);
    for (const group of largestFirst) {
      if (total >= limit) break;
      const next = narrow(allowed, word, group.pattern);
      const rest = total - group.floor;
      total = rest + (yield* totalOf(group.members, next, left - 1, limit - rest));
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
    for (const guess of left === 1 ? members.slice(0, 1) : promising(members, allowed)) {
      if (floorAfter(guess, members) >= best.total) continue;
      const word = guesses[guess] ?? '';
      const total = yield* totalFor(
        word,
        (member) => table.patterns[guess * table.stride + member] ?? 0,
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
  const everyGuess = guesses.map((_, place) => place);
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
