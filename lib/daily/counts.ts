/** Nobody plays this many games: a game a minute, day and night, would take nineteen years. */
export const MOST_GAMES = 10_000_000;

export const sum = (counts: readonly number[]): number =>
  counts.reduce((total, count) => total + count, 0);
