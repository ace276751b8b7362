import type { Verdict } from '../../../games/wordle/rules/coach/verdict.ts';
import type { Turn } from '../../../guessing/solver/review.ts';
import { commaList, countOf } from '../grammar.ts';

function meritsOf({ before, coach }: Turn): string {
  const split =
    coach.largest === 1
      ? `tells ${before === 2 ? 'the two' : `all ${before}`} words apart`
      : `splits the words into ${coach.groups} groups, the largest of ${coach.largest.toLocaleString()}`;
  return `it ${split}${coach.couldWin ? ', and could be the answer' : ''}`;
}

/** The coach's review of a game. */
export const wordleReviewMessages = {
  title: 'Review',
  revealed: 'The word was revealed, so the scores after that flatter you.',
  thinking: 'The coach is thinking…',
  cancel: 'Cancel',
  ready: 'The review is ready.',
  skill: 'Skill',
  luck: 'Luck',
  yourGuesses: 'Your guesses',
  coachGuesses: 'Coach’s guesses',
  narrowed: (before: number, after: number): string =>
    `${countOf(before, 'word')} before, ${after > 0 ? `${after.toLocaleString()} after` : 'and solved'}`,
  wordList: commaList,
  verdict(verdict: Verdict, turn: Turn, choice: string): string {
    const { groups, largest } = turn.played;
    const better = (shortfall: string): string =>
      `The coach would play ${choice}: ${meritsOf(turn)}. ${shortfall}`;
    return {
      'only-word': 'It was the only word left.',
      'missed-only-word': `${choice} was the only listed word that fitted the clues.`,
      'last-row': `On the last row, all that counts is a word that fits the clues, such as ${choice}.`,
      same: `The coach’s choice too: ${meritsOf(turn)}.`,
      'as-good': `As good as the coach’s ${choice}: ${meritsOf(turn)}.`,
      'no-split': better('Yours could not tell any of them apart.'),
      'fewer-groups': better(
        `Yours made ${groups} groups, the largest of ${largest.toLocaleString()}.`,
      ),
      'could-not-win': better('Yours could not have been the answer.'),
      'harder-groups': better('Its groups are easier to finish than yours.'),
    }[verdict];
  },
  secretAdded: 'The answer is not on the coach’s list, so it joins here.',
  coachGame: 'The coach’s own game',
  left: (count: number): string => `${count.toLocaleString()} left`,
  method:
    'Skill is 99, less a point for each hundredth of a guess that yours costs on average beside the coach’s. Luck is how often another possible answer would have left you more words. A group is the words that would give a guess the same colours.',
  chart: 'Words left',
  you: 'You',
  coach: 'Coach',
  chartInWords: (yours: number[], coachs: number[]): string =>
    `Yours: ${commaList(yours.map(String))}. The coach’s: ${commaList(coachs.map(String))}.`,
  solved: 'Solved',
  start: 'Start',
};
