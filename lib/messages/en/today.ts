import { countOf } from './grammar.ts';

/** What the new tab shows beside the game, or in its place. */
export const todayMessages = {
  catalogName: 'today' as const,
  heading: 'New tab',
  dailies: 'Today’s dailies',
  ready: 'Ready to play',
  dayStreak: 'day streak',
  puzzle: (game: string, number: number): string => `${game} #${number}`,
  weekInWords: (won: number): string => `. Won on ${won} of the last 7 days.`,
  waiting: (count: number): string => `${countOf(count, 'daily is', 'dailies are')} waiting`,
  newPuzzlesIn: (wait: string): string => `Done for today. New puzzles in ${wait}`,
  unfold: 'Show the game',
  shareDay: 'Share the day',
  playAnother: 'Play another',
};
