import { ENGLISH } from '../../../languages/english.ts';
import type { WordProblem } from '../../../languages/typed.ts';
import { wordProblem } from '../../../languages/typed.ts';
import { WORD_LENGTHS } from './game.ts';

/** Why a plain word cannot be the secret of a game. */
export const secretProblem = (word: string): WordProblem | undefined =>
  wordProblem(ENGLISH, word, Math.min(...WORD_LENGTHS), Math.max(...WORD_LENGTHS));
