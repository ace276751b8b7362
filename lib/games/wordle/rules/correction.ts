import leven from 'leven';
import { type Game, isSolved, newGame, outcomeOf } from '../../../guessing/game.ts';
import { lookUp } from '../../../words/definitions.ts';
import { hasCodedWord } from '../../../words/front-coding.ts';
import type { Language } from '../../../words/languages/language.ts';
import { loadCodedWords } from '../../../words/word-lists.ts';

/**
 * From this length, two wrong letters are still a misspelling. In a shorter word they make another
 * word: PLUTO, PLUME.
 */
const LONG_WORD = 7;

const sortedLetters = (word: string): string => [...word].sort().join('');

/** One letter is wrong, missing or extra, or two have changed places. */
function isNear(secret: string, word: string): boolean {
  const allowsTwo = secret.length >= LONG_WORD || sortedLetters(secret) === sortedLetters(word);
  return leven(secret, word) <= (allowsTwo ? 2 : 1);
}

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
  const near = words.filter((word) => isNear(secret, word));
  if (near.length === 0 || (await isWord(language, secret)) !== false) return;
  for (const word of near.sort((a, b) => leven(secret, a) - leven(secret, b)))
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
