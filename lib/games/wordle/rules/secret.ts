import type { Language } from '../../../words/languages/language.ts';
import { type WordProblem, wordProblem } from '../../../words/languages/typed.ts';

export const lengthRangeOf = ({ listedLengths }: Language): [shortest: number, longest: number] => [
  Math.min(...listedLengths),
  Math.max(...listedLengths),
];

/** Why a plain word cannot be the secret of a game. */
export const secretProblem = (language: Language, word: string): WordProblem | undefined =>
  wordProblem(language, word, ...lengthRangeOf(language));
