import { commaList, countOf } from '../grammar.ts';

/** Wordle's stats and archive. */
export const wordleStatsMessages = {
  catalogName: 'wordleStats' as const,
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
};
