import { EVALUATIONS, type Evaluation } from '../tiles.ts';

export type Row = { guess: string; evaluations: Evaluation[] };

export const lettersOf = (word: string): string[] => [...word.toLowerCase()];

/**
 * Marks each letter of a guess. Letters in the right place come first; then, left to right, a
 * letter is present while the secret still has an unclaimed copy of it.
 *
 * @throws RangeError if the two words differ in length.
 */
export function evaluate(secret: string, guess: string): Evaluation[] {
  const wanted = lettersOf(secret);
  const given = lettersOf(guess);
  if (wanted.length !== given.length) {
    throw new RangeError(
      `The guess has ${given.length} letters, but the secret has ${wanted.length}.`,
    );
  }
  const unclaimed = wanted.filter((letter, index) => letter !== given[index]);
  return given.map((letter, index) => {
    if (letter === wanted[index]) return 'correct';
    const copy = unclaimed.indexOf(letter);
    if (copy < 0) return 'absent';
    unclaimed.splice(copy, 1);
    return 'present';
  });
}

/** The best evaluation that each guessed letter has had. */
export function knownLetters(rows: readonly Row[]): Map<string, Evaluation> {
  const known = new Map<string, Evaluation>();
  for (const evaluation of EVALUATIONS) {
    for (const { guess, evaluations } of rows) {
      lettersOf(guess).forEach((letter, index) => {
        if (evaluations[index] === evaluation && !known.has(letter)) known.set(letter, evaluation);
      });
    }
  }
  return known;
}
