import type { Evaluation } from '../../../guessing/evaluate.ts';

/** Wordle's first screen. */
export const wordleBoardMessages = {
  help: 'How it works',
  mode: 'Mode',
  modes: { unlimited: 'Unlimited', daily: 'Daily' },
  time: 'Time',
  challenge: 'Challenge',
  hard: 'Hard',
  newGame: 'New Game',
  review: 'Review',
  reveal: 'Reveal',
  coach: 'Coach',
  check: 'Check',
  letters: 'Letters',
  erase: 'Backspace',
  layout: 'QWERTY layout',
  judged: (letter: string, evaluation: Evaluation): string => `${letter} ${evaluation}`,
};
