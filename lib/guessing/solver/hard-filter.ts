import type { Difficulty } from '../game.ts';
import { resultOf } from './patterns.ts';

function copiesOf(code: number, word: string): number {
  let copies = 0;
  for (let at = 0; at < word.length; at++) if (word.charCodeAt(at) === code) copies++;
  return copies;
}

/**
 * Whether a word uses the clues that a guess got: the rule of `ignoredClue`, on a packed
 * result, since the search asks it millions of times.
 */
export function hardFilter(guess: string, pattern: number): (word: string) => boolean {
  const fixed: number[] = [];
  const needs: { code: number; count: number }[] = [];
  for (let at = 0, rest = pattern; at < guess.length; at++, rest = Math.floor(rest / 3)) {
    if (rest % 3 === 0) continue;
    if (rest % 3 === 2) fixed.push(at);
    const code = guess.charCodeAt(at);
    const need = needs.find((other) => other.code === code);
    if (need) need.count++;
    else needs.push({ code, count: 1 });
  }

  return (word) => {
    for (const at of fixed) if (word.charCodeAt(at) !== guess.charCodeAt(at)) return false;
    for (const { code, count } of needs) if (copiesOf(code, word) < count) return false;
    return true;
  };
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

/** A bit for each letter that counts. Letters may share a bit, so this can only rule a word out. */
function letterBits(word: string, counts: (at: number) => boolean): number {
  let bits = 0;
  for (let at = 0; at < word.length; at++) if (counts(at)) bits |= 1 << word.charCodeAt(at);
  return bits;
}

/** Takes places in a list of words, and keeps those that may follow a guess that got this result. */
export type Narrower = (places: number[], guess: string, pattern: number) => number[];

export function createNarrower(words: readonly string[], difficulty: Difficulty): Narrower {
  if (difficulty === 'normal') return (places) => places;
  const letters = words.map((word) => letterBits(word, () => true));
  return (places, guess, pattern) => {
    if (difficulty === 'hard' && pattern === 0) return places;
    const fits = filterFor(difficulty, guess, pattern);
    const revealed = letterBits(guess, (at) => Math.floor(pattern / 3 ** at) % 3 > 0);
    const kept: number[] = [];
    for (let at = 0; at < places.length; at++) {
      const place = places[at] ?? 0;
      // Most words lack a revealed letter, which takes one step to see.
      if ((revealed & ~(letters[place] ?? 0)) === 0 && fits?.(words[place] ?? '')) kept.push(place);
    }
    return kept;
  };
}
