/** An Unlimited streak as one install last left it. Of several installs, the latest is current. */
export type Run = { streak: number; bestStreak: number; playedAt: number };

export const NO_RUN: Run = { streak: 0, bestStreak: 0, playedAt: 0 };

function latestOf(runs: readonly Run[]): Run {
  return runs.toSorted((a, b) => b.playedAt - a.playedAt || b.streak - a.streak)[0] ?? NO_RUN;
}

/** The latest current streak of these, and the best. */
export function mergeRuns(...runs: readonly Run[]): Run {
  const { streak, playedAt } = latestOf(runs);
  return { streak, playedAt, bestStreak: Math.max(0, ...runs.map((run) => run.bestStreak)) };
}

/** The streak after one more game. It goes on from the latest game on any install. */
export function runAfter(own: Run, others: readonly Run[], hasWon: boolean, now: number): Run {
  const latest = latestOf([own, ...others]);
  const streak = hasWon ? latest.streak + 1 : 0;
  return {
    streak,
    bestStreak: Math.max(own.bestStreak, streak),
    playedAt: Math.max(now, latest.playedAt + 1),
  };
}
