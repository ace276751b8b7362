import { lettersOf, type Row } from './evaluate.ts';

/** A clue that a guess ignores. `index` counts from 0. */
export type IgnoredClue =
  | { kind: 'moved'; letter: string; index: number }
  | { kind: 'missing'; letter: string; count: number };

const countIn = (letters: string[], letter: string): number =>
  letters.filter((other) => other === letter).length;

function movedLetter({ guess, evaluations }: Row, given: string[]): IgnoredClue | undefined {
  for (const [index, letter] of lettersOf(guess).entries()) {
    if (evaluations[index] === 'correct' && given[index] !== letter)
      return { kind: 'moved', letter, index };
  }
}

function missingLetter({ guess, evaluations }: Row, given: string[]): IgnoredClue | undefined {
  const revealed = lettersOf(guess).filter((_, index) => evaluations[index] !== 'absent');
  for (const letter of revealed) {
    const count = countIn(revealed, letter);
    if (countIn(given, letter) < count) return { kind: 'missing', letter, count };
  }
}

/**
 * Hard mode: correct letters stay in place, and each revealed letter comes back at least as many
 * times as one row revealed it. Absent letters may be reused.
 */
export function ignoredClue(rows: readonly Row[], guess: string): IgnoredClue | undefined {
  const given = lettersOf(guess);
  // The latest row knows the most, so its refusal is the most useful one.
  const latestFirst = [...rows].reverse();
  return [movedLetter, missingLetter]
    .flatMap((check) => latestFirst.map((row) => check(row, given)))
    .find(Boolean);
}
