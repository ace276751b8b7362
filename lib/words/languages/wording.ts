import type { Messages } from '../../messages/messages.ts';
import type { WordProblem } from './typed.ts';

/** What is wrong with a word that someone typed. */
export function wordProblemText(messages: Messages, problem: WordProblem): string {
  const t = messages('typedWord');
  switch (problem.code) {
    case 'no-word':
      return t.noWord;
    case 'not-a-letter':
      return t.notALetter(problem);
    case 'wrong-length':
      return problem.shortest < problem.longest
        ? t.lengthOutOfRange(problem)
        : t.wrongLength({ length: problem.length, wanted: problem.longest });
  }
}
