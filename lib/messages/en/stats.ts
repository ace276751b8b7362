/** What every game's Stats dialog has. */
export const statsMessages = {
  catalogName: 'stats' as const,
  title: 'Stats',
  mode: 'Stats for',
  played: 'Played',
  streak: 'Current streak',
  bestStreak: 'Best streak',
  bringStreak: 'Bring your streak',
};
