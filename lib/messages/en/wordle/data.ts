import type { ForeignProblem } from '../../../games/wordle/records/foreign.ts';
import type { Source } from '../../../games/wordle/records/imported-stats.ts';
import { countOf, quoted } from '../grammar.ts';

const FIELDS = {
  played: 'Played',
  winRate: 'Win %',
  streak: 'Current Streak',
  bestStreak: 'Max Streak',
};

const SOURCE_NAMES: Record<Source, string> = {
  nyt: 'New York Times',
  'react-wordle': 'A react-wordle site',
  other: 'Another Wordle',
};

const winsIn = (guesses: number): string => `Wins in ${guesses}`;

const impossible = (reason: string): string => `These numbers cannot be right: ${reason}.`;

/** Wordle's part of imports: stats from other sites, and the figures of a preview. */
export const wordleDataMessages = {
  catalogName: 'wordleData' as const,
  sources: SOURCE_NAMES,
  fields: FIELDS,
  winsIn,
  wherePlayed: 'Where you played',
  copyFigures: 'Copy the four figures from your stats screen, or paste all of its text here.',
  winsLegend: 'Guess Distribution: the six bars (optional)',

  streakIsHere: (days: number): string =>
    `Your streak of ${countOf(days, 'day')} is here. Dailies carry it on; Unlimited has a streak of its own.`,
  recordIsHere: 'Your record is here, in your Daily stats.',
  playToday: 'Play today’s daily',
  done: 'Done',
  recordFrom: (source: Source): string =>
    `This is your record from ${{ nyt: 'the New York Times', 'react-wordle': 'a react-wordle site', other: 'another Wordle' }[source]}.`,
  countsForEnglish: 'This record counts for the English words.',
  replacesEarlier: 'It replaces the one imported from there before.',
  carriesStreak: 'Win today’s or tomorrow’s daily to carry its streak on.',
  streakGoesOn: 'Its streak goes on here.',
  streakEnded: 'Its streak has ended.',
  streakLostToday: 'Its streak has ended, since today’s daily was lost here.',
  streakLapsed: (days: number): string =>
    `Its streak has ended: its last win was ${countOf(days, 'day')} ago.`,
  importedOn: (games: number, date: string): string =>
    `${countOf(games, 'game')}, imported ${date}`,
  remove: 'Remove',
  removeNamed: (source: string): string => `Remove: ${source}`,
  removeTitle: 'Remove this record?',
  removeWarning: 'Its games and its streak will leave your stats.',
  removed: 'The record was removed.',

  dailyMode: 'Wordle daily',
  /** `language` is the name of a language other than English. */
  dailyModeIn: (language: string): string => `Wordle daily (${language})`,
  unlimitedModeIn: (language: string): string => `Unlimited (${language})`,
  unlimitedMode: (length: number): string => `${length}-letter Unlimited`,
  problem(problem: ForeignProblem): string {
    switch (problem.code) {
      case 'missing':
        return `${problem.field} is missing.`;
      case 'no-stats':
        return 'This is from the New York Times, but holds no stats. It keeps none in the browser for a player who is signed out.';
      case 'unclear-bars':
        return 'The numbers under Guess Distribution are not six bars.';
      case 'not-a-percentage':
        return impossible(
          `${problem.field} is ${quoted(problem.text, 40)}, and must be from 0 to 100`,
        );
      case 'bars-against-rate':
        return `These numbers contradict each other: the bars add up to ${problem.charted} wins, which is ${Math.round((100 * problem.charted) / problem.played)}% of ${problem.played} played, but Win % is ${problem.winRate}. Correct one of them, or leave the bars blank.`;
      case 'not-a-list':
        return `${problem.field} must be a list of ${problem.length} counts.`;
      case 'not-a-count':
        return impossible(
          `${problem.field} is ${quoted(problem.text, 40)}, and must be a whole number, 0 or more`,
        );
      case 'count-too-high':
        return impossible(`${problem.field} is ${problem.count}, too many to be real`);
      case 'won-over-played':
        return impossible(`more games were won (${problem.won}) than played (${problem.played})`);
      case 'chart-over-won':
        return impossible(
          `the wins by number of guesses add up to ${problem.charted}, but ${problem.won} games were won`,
        );
      case 'failed-over-lost':
        return impossible(
          `${problem.failed} games were failed, but only ${problem.lost} were played and not won`,
        );
      case 'failed-over-played':
        return impossible(
          `more games were failed (${problem.failed}) than played (${problem.played})`,
        );
      case 'too-many-games':
        return impossible(`${problem.played} games are too many to be real`);
      case 'streak-over-best':
        return impossible(
          `the current streak (${problem.streak}) is longer than the max streak (${problem.bestStreak})`,
        );
      case 'best-over-won':
        return impossible(
          `the max streak (${problem.bestStreak}) is more than the games won (${problem.won})`,
        );
    }
  },
  evasiveMode: (language: string, length: number): string =>
    `${length}-letter Evasive (${language})`,
};
