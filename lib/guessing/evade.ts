import type { Evaluation } from '../tiles.ts';
import { evaluate } from './evaluate.ts';

/** The colours that a guess gets, and the words that would all give it those. */
export type Evasion = { evaluations: Evaluation[]; candidates: string[] };

const DIGITS = { absent: 0, present: 1, correct: 2 };

/** Puts results in the order in which they win a tie: the fewest correct, the fewest present, the lowest from the left. */
function byLeastTold(a: readonly Evaluation[], b: readonly Evaluation[]): number {
  const more = (state: Evaluation): number =>
    a.filter((one) => one === state).length - b.filter((one) => one === state).length;
  const differences = a.map((state, at) => DIGITS[state] - DIGITS[b[at] ?? state]);
  return more('correct') || more('present') || (differences.find(Boolean) ?? 0);
}

/**
 * Gives a guess the colours that keep the most words possible.
 *
 * @throws RangeError if there are no candidates, or one differs from the guess in length.
 */
export function evade(candidates: readonly string[], guess: string): Evasion {
  const groups = new Map<string, Evasion>();
  for (const word of candidates) {
    const evaluations = evaluate(word, guess);
    const group = groups.get(evaluations.join()) ?? { evaluations, candidates: [] };
    group.candidates.push(word);
    groups.set(evaluations.join(), group);
  }
  const [kept] = [...groups.values()].sort(
    (a, b) =>
      b.candidates.length - a.candidates.length || byLeastTold(a.evaluations, b.evaluations),
  );
  if (!kept) throw new RangeError('There are no candidates.');
  return kept;
}
