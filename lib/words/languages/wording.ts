import type { Messages } from '../../messages/messages.ts';
import type { LanguageTag } from './tags.ts';
import { languageName } from './tags.ts';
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

/** A language's name as it stands in a sentence of the interface. */
export const languageNameIn = (messages: Messages, tag: LanguageTag): string =>
  languageName(tag, messages.locale ?? 'en');

/** Such as “In German”, for a line of its own. */
export const inLanguageText = (messages: Messages, tag: LanguageTag): string =>
  messages('language').wordsIn({ language: languageNameIn(messages, tag) });
