import { type Game, MAX_GUESSES, outcomeOf, secondsOf } from '../rules/game.ts';
import { fastest } from './results.ts';

/** An Unlimited streak as one install last left it. Of several installs, the latest is current. */
export type Run = { streak: number; bestStreak: number; playedAt: number };

/** One install's Unlimited games of Wordle at one word length. */
export type Tally = Run & {
  /** Wins in one guess, in two, and so on. */
  wins: number[];
  losses: number;
  /** 0 until the first win. */
  bestSeconds: number;
};

export const NO_RUN: Run = { streak: 0, bestStreak: 0, playedAt: 0 };

export const EMPTY_TALLY: Tally = {
  ...NO_RUN,
  wins: Array.from({ length: MAX_GUESSES }, () => 0),
  losses: 0,
  bestSeconds: 0,
};

export function latestOf<T extends Run>(runs: readonly T[]): T | undefined {
  return runs.toSorted((a, b) => b.playedAt - a.playedAt || b.streak - a.streak)[0];
}

/** The streak after one more game. It goes on from the latest game on any install. */
export function runAfter(own: Run, others: readonly Run[], hasWon: boolean, now: number): Run {
  const latest = latestOf([own, ...others]) ?? own;
  const streak = hasWon ? latest.streak + 1 : 0;
  return {
    streak,
    bestStreak: Math.max(own.bestStreak, streak),
    playedAt: Math.max(now, latest.playedAt + 1),
  };
}

/** Counts a game. One that was left unfinished is a loss. */
export function withGame(tally: Tally, others: readonly Run[], game: Game, now: number): Tally {
  const hasWon = outcomeOf(game) === 'won';
  const counted = { ...tally, ...runAfter(tally, others, hasWon, now) };
  if (!hasWon) return { ...counted, losses: tally.losses + 1 };
  return {
    ...counted,
    wins: tally.wins.map((count, index) => count + (index + 1 === game.guesses.length ? 1 : 0)),
    bestSeconds: fastest(tally.bestSeconds, secondsOf(game)),
  };
}
