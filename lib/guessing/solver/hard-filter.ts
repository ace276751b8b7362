import type { Difficulty } from '../difficulty.ts';
import { resultOf } from './patterns.ts';

/**
 * Whether a word uses the clues that a guess got: the rule of `ignoredClue`, on a packed
 * result, since the search asks it millions of times.
 */
export function hardFilter(guess: string, pattern: number): (word: string) => boolean {
  const fixed: number[] = [];
  const revealed = new Map<string, number>();
  for (let at = 0, rest = pattern; at < guess.length; at++, rest = Math.floor(rest / 3)) {
    if (rest % 3 === 2) fixed.push(at);
    if (rest % 3 > 0) revealed.set(guess.charAt(at), (revealed.get(guess.charAt(at)) ?? 0) + 1);
  }
  const needs = [...revealed];

  function hasCopies(word: string, letter: string, count: number): boolean {
    for (let found = 0, at = -1; found < count; found++) {
      at = word.indexOf(letter, at + 1);
      if (at < 0) return false;
    }
    return true;
  }

  return (word) =>
    fixed.every((at) => word.charCodeAt(at) === guess.charCodeAt(at)) &&
    needs.every(([letter, count]) => hasCopies(word, letter, count));
}

/** Whether a word may follow a guess that got this result, unless any word may. */
export function filterFor(
  difficulty: Difficulty,
  guess: string,
  pattern: number,
): ((word: string) => boolean) | undefined {
  if (difficulty === 'normal') return;
  const usesClues = hardFilter(guess, pattern);
  // The quick check first: it leaves few words for the slow one.
  return difficulty === 'hard'
    ? usesClues
    : (word) => usesClues(word) && resultOf(word, guess) === pattern;
}
