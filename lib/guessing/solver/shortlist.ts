import { createEstimator, fewestFor } from './estimate.ts';
import type { PatternTable } from './patterns.ts';

/** Places in the list of candidates, and places in the list of guesses, which starts with them. */
export type Members = number[];
export type Allowed = number[];

/** `rated` is how many guesses were rated to find these. */
type Shortlist = { top: number[]; rated: number };

/** What can be seen of some words without searching. */
export type Shortlister = {
  /** The least that the members could take in all, after this guess. */
  floorAfter(guess: number, members: Members): number;
  /** The first of the members that has the lowest floor as a guess. */
  bestMember(members: Members): { guess: number; floor: number };
  /** Up to `width` of the most promising guesses, or fewer if one can be seen to be the best. */
  shortlist(members: Members, allowed: Allowed, width: number): Shortlist;
};

type Rated = { guess: number; rating: number };

/** Keeps the lowest rating first, and the earlier of two that tie. It is quicker than `splice`. */
function insert(top: Rated[], added: Rated): void {
  let at = top.length;
  for (; at > 0; at--) {
    const other = top[at - 1];
    if (!other || other.rating <= added.rating) break;
    top[at] = other;
  }
  top[at] = added;
}

export function createShortlister(
  { patterns, stride }: PatternTable,
  length: number,
  candidates: number,
): Shortlister {
  const estimator = createEstimator(length, candidates);

  function floorAfter(guess: number, members: Members): number {
    estimator.rate(patterns, guess * stride, members, Infinity);
    // A word takes three guesses, but two if it comes first in its group, and one if it is this guess.
    return 3 * members.length - estimator.groups() - Number(members.includes(guess));
  }

  function bestMember(members: Members): { guess: number; floor: number } {
    let best = { guess: 0, floor: Infinity };
    for (const guess of members) {
      const floor = floorAfter(guess, members);
      if (floor < best.floor) best = { guess, floor };
      if (floor === fewestFor(members.length)) break;
    }
    return best;
  }

  function shortlist(members: Members, allowed: Allowed, width: number): Shortlist {
    const member = bestMember(members);
    const fewest = fewestFor(members.length);
    if (member.floor === fewest) return { top: [member.guess], rated: 0 };

    const top: Rated[] = [];
    let bar = Infinity;
    for (let at = 0; at < allowed.length; at++) {
      const guess = allowed[at] ?? 0;
      // A candidate may solve a word, which takes one off its rating at the end.
      const limit = guess < candidates ? bar + 1 : bar;
      const rating = estimator.rate(patterns, guess * stride, members, limit);
      // Telling all the words apart is as good as a candidate that leaves one pair, and safer.
      if (estimator.groups() === members.length)
        return {
          top: member.floor === fewest + 1 ? [member.guess, guess] : [guess],
          rated: at + 1,
        };
      if (rating >= bar || estimator.groups() === 1) continue;
      insert(top, { guess, rating });
      if (top.length > width) top.pop();
      if (top.length === width) bar = top.at(-1)?.rating ?? bar;
    }
    return { top: top.map(({ guess }) => guess), rated: allowed.length };
  }

  return { floorAfter, bestMember, shortlist };
}
