import type { Known, Lesson } from '../../../games/wordle/rules/coach/lesson.ts';
import type { Turn } from '../../../guessing/solver/review.ts';
import { commaList, countOf } from '../grammar.ts';

type Display = (word: string) => string;

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

function knew(known: Known, letter: string): string {
  switch (known.kind) {
    case 'absent':
      return `there was no ${letter}`;
    case 'elsewhere':
      return `${letter} was not ${PLACES[known.index]}`;
    case 'moved':
      return `${letter} was ${PLACES[known.index]}`;
    case 'missing':
      return known.count > 1
        ? `the word had ${known.count} ${letter}s`
        : `${letter} was in the word`;
  }
}

function lesson(what: Lesson, { before, after, played }: Turn, display: Display): string {
  const [most, words] = [played.largest.toLocaleString('en'), before.toLocaleString('en')];
  switch (what.code) {
    case 'only-word':
      return 'It was the only word left.';
    case 'fair-chance':
      return `On the last row, yours had as good a chance as any: one in ${words}.`;
    case 'first-try':
      return `At the first try! The chance of that was one in ${words}.`;
    case 'played-before':
      return 'You had played this word already, so it told you nothing.';
    case 'well-played':
      return played.largest === 1
        ? `Well played: it tells ${before === 2 ? 'the two' : `all ${words}`} words apart.`
        : `Well played: of ${words} words, it leaves at most ${most}.`;
    case 'knew':
      return `You knew that ${knew(what.known, display(what.known.letter))}.`;
  }
  const [better, { groups, largest }] = [display(what.better.guess), what.better];
  return {
    unlisted: `Your word fits the clues, but is not on the coach’s list, as ${better} is.`,
    'leaves-more': `${after > 0 ? 'Your word' : 'It won, but'} could have left ${most} words; ${better} at most ${largest.toLocaleString('en')}.`,
    'could-not-win': `Your word could not have been the answer; ${better} could.`,
    'fewer-groups': `${better} tells you more: its colours can fall in ${groups} ways, and yours in ${played.groups}.`,
    'harder-groups': `${better} leaves words that are easier to tell apart.`,
  }[what.code];
}

/** The coach's review of a game. */
export const wordleReviewMessages = {
  catalogName: 'wordleReview' as const,
  revealed: 'The word was revealed, so the scores after that flatter you.',
  skill: 'Skill',
  luck: 'Luck',
  lesson,
  figures: 'Figures',
  figuresAndChoices: 'Figures and other choices',
  luckOf: (luck: number): string => `Luck ${luck}.`,
  narrowed: (before: number, after: number): string =>
    `${countOf(before, 'word')} before, ${after > 0 ? `${after.toLocaleString('en')} after` : 'and solved'}.`,
  guess: 'Guess',
  yours: <Word>(word: Word): (string | Word)[] => [word, ' (yours)'],
  mostLeft: 'Leaves at most',
  widened:
    'The answer is not on the coach’s usual list, so the whole game is judged against a wider one.',
  method:
    'Skill is 99, less a point for each hundredth of a guess that yours costs on average beside the coach’s. Luck is how often another possible answer would have left you more words.',
  chart: 'Words left',
  you: 'You',
  coach: 'Coach',
  chartInWords: (yours: number[], coachs: number[]): string =>
    `Yours: ${commaList(yours.map(String))}. The coach’s: ${commaList(coachs.map(String))}.`,
  solved: 'Solved',
  start: 'Start',
};
