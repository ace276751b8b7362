import { lettersOf, type Row } from './evaluate.ts';

/** A clue that a guess ignores. `index` counts from 0. */
export type IgnoredClue =
  | { kind: 'moved'; letter: string; index: number }
  | { kind: 'missing'; letter: string; count: number };

/** The same in strict mode. `count` is the most copies that the word can have, which is 0 for an absent letter. */
export type IgnoredStrictClue =
  | IgnoredClue
  | { kind: 'misplaced'; letter: string; index: number }
  | { kind: 'excess'; letter: string; count: number };

const countIn = (letters: string[], letter: string): number =>
  letters.filter((other) => other === letter).length;

function movedLetter({ guess, evaluations }: Row, given: string[]): IgnoredClue | undefined {
  for (const [index, letter] of lettersOf(guess).entries()) {
    if (evaluations[index] === 'correct' && given[index] !== letter)
      return { kind: 'moved', letter, index };
  }
}

const revealedIn = ({ guess, evaluations }: Row): string[] =>
  lettersOf(guess).filter((_, index) => evaluations[index] !== 'absent');

function missingLetter(row: Row, given: string[]): IgnoredClue | undefined {
  const revealed = revealedIn(row);
  for (const letter of revealed) {
    const count = countIn(revealed, letter);
    if (countIn(given, letter) < count) return { kind: 'missing', letter, count };
  }
}

/** A spare copy of a revealed letter is marked absent, and rules its place out too. */
function misplacedLetter(row: Row, given: string[]): IgnoredStrictClue | undefined {
  for (const [index, letter] of lettersOf(row.guess).entries()) {
    const isElsewhere = row.evaluations[index] !== 'correct' && revealedIn(row).includes(letter);
    if (isElsewhere && given[index] === letter) return { kind: 'misplaced', letter, index };
  }
}

function excessLetter(row: Row, given: string[]): IgnoredStrictClue | undefined {
  for (const [index, letter] of lettersOf(row.guess).entries()) {
    const count = countIn(revealedIn(row), letter);
    if (row.evaluations[index] === 'absent' && countIn(given, letter) > count)
      return { kind: 'excess', letter, count };
  }
}

function firstIgnored<Clue>(
  checks: ((row: Row, given: string[]) => Clue | undefined)[],
  rows: readonly Row[],
  guess: string,
): Clue | undefined {
  const given = lettersOf(guess);
  // The latest row knows the most, so its refusal is the most useful one.
  const latestFirst = [...rows].reverse();
  return checks.flatMap((check) => latestFirst.map((row) => check(row, given))).find(Boolean);
}

/**
 * Hard mode: correct letters stay in place, and each revealed letter comes back at least as many
 * times as one row revealed it. Absent letters may be reused.
 */
export const ignoredClue = (rows: readonly Row[], guess: string): IgnoredClue | undefined =>
  firstIgnored([movedLetter, missingLetter], rows, guess);

/** Strict mode: the guess must be a word that would have given every row its colours. */
export const ignoredStrictClue = (
  rows: readonly Row[],
  guess: string,
): IgnoredStrictClue | undefined =>
  ignoredClue(rows, guess) ?? firstIgnored([misplacedLetter, excessLetter], rows, guess);
