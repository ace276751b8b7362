import { wordsIn } from '../../../embed/list-words.ts';
import { optionMessages as t } from '../../../embed/option-messages.ts';
import { OptionError } from '../../../embed/options.ts';
import { WORD_LENGTH } from '../../../guessing/game.ts';
import type { Language } from '../../../words/languages/language.ts';
import { plainWord, type WordProblem, wordProblem } from '../../../words/languages/typed.ts';
import { BOARDS } from './word-source.ts';

/** What is wrong with a site's four words. `number` counts from 1. */
export type OwnWordsProblem =
  | { code: 'count'; count: number }
  | { code: 'word'; number: number; text: string; problem: WordProblem }
  | { code: 'twice'; number: number; text: string };

/** The words as they are played, or the first thing that is wrong with them. */
export function checkOwnWords(language: Language, list: string): string[] | OwnWordsProblem {
  const typed = wordsIn(list);
  if (typed.length !== BOARDS) return { code: 'count', count: typed.length };
  const words = typed.map((text) => plainWord(language, text));
  for (const [index, word] of words.entries()) {
    const place = { number: index + 1, text: typed[index] ?? '' };
    const problem = wordProblem(language, word, WORD_LENGTH, WORD_LENGTH);
    if (problem) return { code: 'word', ...place, problem };
    if (words.indexOf(word) < index) return { code: 'twice', ...place };
  }
  return words;
}

/** @throws OptionError */
export function readOwnWords(language: Language, list: string): string[] {
  const checked = checkOwnWords(language, list);
  if (Array.isArray(checked)) return checked;
  if (checked.code === 'count') throw new OptionError('words', t.quadCount(checked.count));
  const why = checked.code === 'word' ? t.words.wordProblem(checked.problem) : t.twice;
  throw new OptionError('words', t.badWord(checked.number, checked.text, why));
}
