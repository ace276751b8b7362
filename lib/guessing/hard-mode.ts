import { lettersOf, type Row } from './evaluate.ts';

/** A clue that a guess ignores. `index` counts from 0; `message` is fit to show to a player. */
export type Violation =
  | { kind: 'moved'; letter: string; index: number; message: string }
  | { kind: 'missing'; letter: string; count: number; message: string };

const ordinal = (place: number): string => place + (['st', 'nd', 'rd'][place - 1] ?? 'th');

const countIn = (letters: string[], letter: string): number =>
  letters.filter((other) => other === letter).length;

function movedLetter({ guess, evaluations }: Row, given: string[]): Violation | undefined {
  for (const [index, letter] of lettersOf(guess).entries()) {
    if (evaluations[index] !== 'correct' || given[index] === letter) continue;
    const message = `${ordinal(index + 1)} letter must be ${letter.toUpperCase()}`;
    return { kind: 'moved', letter, index, message };
  }
}

function missingLetter({ guess, evaluations }: Row, given: string[]): Violation | undefined {
  const revealed = lettersOf(guess).filter((_, index) => evaluations[index] !== 'absent');
  for (const letter of revealed) {
    const count = countIn(revealed, letter);
    if (countIn(given, letter) >= count) continue;
    const name = letter.toUpperCase();
    const needed = count === 1 ? name : `${['two', 'three'][count - 2] ?? count} ${name}s`;
    return { kind: 'missing', letter, count, message: `Guess must contain ${needed}` };
  }
}

/**
 * Hard mode: correct letters stay in place, and each revealed letter comes back at least as many
 * times as one row revealed it. Absent letters may be reused.
 */
export function hardModeViolation(rows: readonly Row[], guess: string): Violation | undefined {
  const given = lettersOf(guess);
  // The latest row knows the most, so its refusal is the most useful one.
  const latestFirst = [...rows].reverse();
  return [movedLetter, missingLetter]
    .flatMap((check) => latestFirst.map((row) => check(row, given)))
    .find(Boolean);
}
