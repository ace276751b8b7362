import { commaList } from './grammar.ts';

/** What the new tab shows beside the game. */
export const todayMessages = {
  topSites: 'Most-visited sites',
  heading: 'Today',
  ready: 'Ready to play',
  dailyStreak: 'Daily streak',
  streak: 'Streak:',
  puzzle: (game: string, number: number): string => `${game} #${number}`,
  unlimitedStreaks: (streaks: [game: string, streak: number][]): string =>
    `Unlimited streaks: ${commaList(streaks.map((one) => one.join('\u00a0')))}`,
};
