import { type Game, MAX_GUESSES, outcomeOf } from '../wordle/game.ts';
import { fastest, secondsOf } from './daily-results.ts';

/** One install's Unlimited games at one word length. */
export type Tally = {
  /** Wins in one guess, in two, and so on. */
  wins: number[];
  losses: number;
  /** 0 until the first win. */
  bestSeconds: number;
  bestStreak: number;
  streak: number;
  /** When the last game ended. Of several installs, the latest holds the current streak. */
  playedAt: number;
};

export const EMPTY_TALLY: Tally = {
  wins: Array.from({ length: MAX_GUESSES }, () => 0),
  losses: 0,
  bestSeconds: 0,
  bestStreak: 0,
  streak: 0,
  playedAt: 0,
};

/** Counts a game. One that was left unfinished is a loss. */
export function withGame(tally: Tally, game: Game, now: number): Tally {
  const playedAt = Math.max(now, tally.playedAt + 1);
  if (outcomeOf(game) !== 'won') return { ...tally, losses: tally.losses + 1, streak: 0, playedAt };
  return {
    wins: tally.wins.map((count, index) => count + (index + 1 === game.guesses.length ? 1 : 0)),
    losses: tally.losses,
    bestSeconds: fastest(tally.bestSeconds, secondsOf(game)),
    bestStreak: Math.max(tally.bestStreak, tally.streak + 1),
    streak: tally.streak + 1,
    playedAt,
  };
}
