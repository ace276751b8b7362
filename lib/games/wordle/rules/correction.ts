import leven from 'leven';
import { type Game, isSolved, newGame, outcomeOf } from '../../../guessing/game.ts';
import type { Language } from '../../../languages/language.ts';
import { loadCodedWords } from '../../../languages/word-lists.ts';
import { lookUp } from '../../../words/definitions.ts';
import { hasCodedWord } from '../../../words/front-coding.ts';

/** The most letters that a correction changes. Any more, and it is another word. */
const MOST_EDITS = 2;

/** Nothing where there is no dictionary to say. */
async function isWord(language: Language, word: string): Promise<boolean | undefined> {
  if (language.listedLengths.includes(word.length))
    return hasCodedWord((await loadCodedWords(language, word.length)).guesses, word);
  return language.tag === 'en' ? !!(await lookUp(word)) : undefined;
}

/**
 * The one of these words that a secret is a misspelling of: the secret is in no dictionary, and that
 * word is. A real word, such as LIGHT in place of NIGHT, was changed and not corrected.
 */
export async function correctionAmong(
  language: Language,
  words: readonly string[],
  secret: string,
): Promise<string | undefined> {
  const distanceTo = (word: string): number => leven(secret, word, { maxDistance: MOST_EDITS + 1 });
  const near = words.filter((word) => distanceTo(word) <= MOST_EDITS);
  if (near.length === 0 || (await isWord(language, secret)) !== false) return;
  for (const word of near.sort((a, b) => distanceTo(a) - distanceTo(b)))
    if (await isWord(language, word)) return word;
}

/**
 * A game that has not been won, with another secret. Its guesses stay if they fit the board, and one
 * that was the new secret all along wins.
 */
export function corrected(game: Game, secret: string): Game | undefined {
  if (isSolved(game)) return;
  if (secret.length !== game.secret.length)
    return outcomeOf(game) ? undefined : newGame(secret, game.hard);
  const guesses = game.guesses.slice(0, game.guesses.indexOf(secret) + 1 || undefined);
  return { ...game, secret, guesses, hints: game.hints.filter((row) => row <= guesses.length) };
}
