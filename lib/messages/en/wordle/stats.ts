import { commaList, countOf } from '../grammar.ts';

/** Wordle's stats and archive. */
export const wordleStatsMessages = {
  catalogName: 'wordleStats' as const,
  winRate: 'Win rate',
  bestTime: 'Best time',
  length: 'Word length',
  chart: 'Wins by number of guesses',
  bar: (wins: number, guesses: number): string =>
    `${countOf(wins, 'win')} in ${countOf(guesses, 'guess', 'guesses')}`,
  notCharted: (wins: number): string =>
    `Not in the chart: ${countOf(wins, 'imported win')} with no count of guesses.`,
  playedElsewhere: 'Played Wordle somewhere else? Your record can go on here.',
  trend: 'Reviewed games, of every mode',
  latest: (games: number): string => (games > 1 ? `The last ${games}` : 'Your first review'),
  skill: 'Skill',
  luck: 'Luck',
  trendInWords: (skills: number[], lucks: number[]): string =>
    `Skill, from the oldest game: ${commaList(skills.map(String))}. Luck: ${commaList(lucks.map(String))}.`,
  averages: (games: number, skill: number, luck: number): string =>
    `Over ${countOf(games, 'game')}: skill ${skill}, luck ${luck}.`,
  legend: { won: 'Won on the day', late: 'Won later', lost: 'Lost', begun: 'Unfinished' },
  wonIn: (when: string, guesses: number): string => `${when}, in ${guesses}`,
};
