import { commaList, countOf } from './grammar.ts';

/** What the review of every guessing game has. */
export const guessingReviewMessages = {
  catalogName: 'guessingReview' as const,
  title: 'Review',
  thinking: 'The coach is thinking…',
  cancel: 'Cancel',
  ready: 'The review is ready.',
  yourGuesses: 'Your guesses',
  coachGuesses: 'Coach’s guesses',
  wordsLeft: (count: number): string => `${countOf(count, 'word')} left`,
  wordList: commaList,
  coachGame: 'The coach’s own game',
  left: (count: number): string => `${count.toLocaleString('en')} left`,
};
