import type { CoachLists } from '../../../lib/guessing/coach-words.ts';
import type { Language } from '../../../lib/words/languages/language.ts';
import { plainWord } from '../../../lib/words/languages/typed.ts';
import type { Words } from '../../../lib/words/load.ts';
import { type Decisions, isPlayable } from './decisions.ts';
import type { Dictionary } from './dictionary.ts';

/** The Zipf frequencies from which another Wordle may pick a root, and a player may know a form. */
const LIKELY = 2.5;
const KNOWN = 2;

export type Ingredients = {
  dictionary: Dictionary;
  decisions: Decisions;
  zipfOf(spelling: string): number;
  readDownTo: number;
};

export type LanguageLists = {
  words: Words;
  coach: CoachLists;
  /** Candidates for secrets that no reviewed file has yet. */
  unread: string[];
};

const sorted = (...lists: (readonly string[])[]): string[] => [...new Set(lists.flat())].sort();

function without(words: readonly string[], ...unwanted: (readonly string[])[]): string[] {
  const out = new Set(unwanted.flat());
  return words.filter((word) => !out.has(word));
}

/**
 * Secrets, and the words that the coach suggests, come from the reviewed files alone.
 *
 * @throws Error if one of those is no real word, or is unsuitable.
 */
export function buildLanguageLists(
  language: Language,
  { dictionary, decisions, zipfOf, readDownTo }: Ingredients,
): LanguageLists {
  const { rejected, dropped, unsuitable } = decisions;
  const from = (spellings: ReadonlySet<string>, lowest: number): string[] =>
    without(
      [...spellings]
        .filter((spelling) => dictionary.forms.has(spelling) && zipfOf(spelling) >= lowest)
        .map((spelling) => plainWord(language, spelling))
        .filter((word) => isPlayable(language, word)),
      dropped,
    );

  const answers = sorted([...decisions.secrets.keys()]);
  const guesses = sorted(from(dictionary.forms, 0), decisions.guesses);
  const familiar = sorted(answers, decisions.familiar);
  const wrong = without(familiar, without(guesses, unsuitable));
  if (wrong.length > 0)
    throw new Error(`${language.tag}: not real words, or unsuitable: ${wrong.join(' ')}`);

  const likely = without(sorted(answers, from(dictionary.roots, LIKELY)), unsuitable);
  const known = sorted(familiar, from(dictionary.forms, KNOWN), decisions.guesses);
  return {
    words: { answers, guesses },
    coach: { familiar, likely, known: without(known, unsuitable) },
    unread: without(sorted(from(dictionary.roots, readDownTo)), answers, rejected, unsuitable),
  };
}
