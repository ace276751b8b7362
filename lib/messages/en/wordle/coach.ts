import type { TypedGameProblem } from '../../../games/wordle/rules/coach/typed-game.ts';
import { hardModeMessages } from '../hard-mode.ts';
import { typedWordMessages } from '../typed-words.ts';

/** The coach's dialog, and the two that it leads to. */
export const wordleCoachMessages = {
  catalogName: 'wordleCoach' as const,
  title: 'Coach',
  steps: {
    count: 'Words left',
    letter: 'A useful letter',
    place: 'A letter in place',
    meaning: 'The meaning',
  },
  nothingToTell: (step: string): string => `${step}: skipped, with nothing to tell`,
  hintsAreTold: 'Your result will say how many hints you used.',
  firstHint: 'Take a hint',
  nextHint: 'Next hint',
  backToChallenge: 'Back to your unfinished challenge',
  reviewOther: 'Review a game played elsewhere',
  challengeTitle: 'Challenge a friend',
  challengeLead: (shortest: number, longest: number): string =>
    `Pick a word of ${shortest < longest ? `${shortest} to ` : ''}${longest} letters, and a clue if you like. What you share does not show the word.`,
  word: 'Word',
  clue: 'Clue',
  unknownWord: 'It is not in the dictionary. It will work, but check the spelling.',
  typedGameTitle: 'Review any game',
  guesses: 'Your guesses, in order',
  answer: 'The answer, if it is not your last guess',
  wasHard: 'It was played in hard mode',
  review: 'Review',
  typedGameProblem(problem: TypedGameProblem): string {
    if (problem.code === 'bad-answer')
      return `The answer: ${typedWordMessages.wordProblem(problem.cause)}`;
    if (problem.code === 'no-guesses') return 'Type at least one guess.';
    if (problem.code === 'too-many-guesses')
      return `There are ${problem.count} guesses, but a game has at most ${problem.most}.`;
    const guess = `Guess ${problem.number}, ${problem.shown},`;
    switch (problem.code) {
      case 'not-a-letter':
        return `${guess} has “${problem.character}”, which is not a letter from A to Z.`;
      case 'wrong-length':
        return `${guess} has ${problem.length} letters, but the answer has ${problem.wanted}.`;
      case 'after-answer':
        return `${guess} comes after the answer was found.`;
      case 'ignores-clue':
        return `${guess} breaks hard mode: ${hardModeMessages.ignoredClue(problem.clue, problem.letter)}.`;
    }
  },
};
