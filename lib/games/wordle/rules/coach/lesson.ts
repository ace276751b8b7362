import type { Row } from '../../../../guessing/evaluate.ts';
import { type IgnoredClue, ignoredClue } from '../../../../guessing/hard-mode.ts';
import type { Split, Turn } from '../../../../guessing/solver/review.ts';

/** Something that the earlier rows had shown, and that a guess goes against. `index` counts from 0. */
export type Known =
  | IgnoredClue
  | { kind: 'absent'; letter: string }
  | { kind: 'elsewhere'; letter: string; index: number };

/** The one thing to say about a guess. `better` is the best of the other guesses. */
export type Lesson =
  | { code: 'only-word' | 'fair-chance' | 'first-try' | 'played-before' | 'well-played' }
  | { code: 'knew'; known: Known }
  | {
      code: 'unlisted' | 'leaves-more' | 'could-not-win' | 'fewer-groups' | 'harder-groups';
      better: Split;
    };

/** From this skill, a wasted letter has cost too little to be the lesson. */
const GOOD_ENOUGH = 90;
/** From this skill, a better word is too little better to mention. */
const EXCELLENT = 95;
/** How many times as many words a guess must leave at worst, for that to be what is wrong with it. */
const CLEARLY_MORE = 1.15;

/** A letter of the guess that could tell nothing new. */
function wastedLetter(earlier: readonly Row[], guess: string): Known | undefined {
  const marks = earlier.flatMap((row) =>
    row.evaluations.map((mark, index) => ({ letter: row.guess.charAt(index), index, mark })),
  );
  for (const [index, letter] of [...guess].entries()) {
    const own = marks.filter((one) => one.letter === letter);
    if (own.length > 0 && own.every(({ mark }) => mark === 'absent'))
      return { kind: 'absent', letter };
    if (own.some((one) => one.index === index && one.mark !== 'correct'))
      return { kind: 'elsewhere', letter, index };
  }
}

export function lessonOf(turn: Turn, earlier: readonly Row[]): Lesson {
  const { guess, before, skill, played, fitsClues, isLastRow } = turn;
  if (played.couldWin && before === 1) return { code: 'only-word' };
  if (played.couldWin && isLastRow) return { code: 'fair-chance' };
  if (turn.after === 0 && earlier.length === 0) return { code: 'first-try' };
  if (earlier.some((row) => row.guess === guess)) return { code: 'played-before' };
  const [better] = turn.alternatives;
  if (!better || better.skill <= skill || skill >= EXCELLENT) return { code: 'well-played' };

  // Before the last row, and with over two words left, a guess may leave out a found letter to try
  // new ones.
  const hadToFit = isLastRow || before <= 2;
  const known =
    (skill < GOOD_ENOUGH && wastedLetter(earlier, guess)) ||
    (hadToFit && ignoredClue(earlier, guess));
  if (known) return { code: 'knew', known };
  if (hadToFit) return { code: fitsClues ? 'unlisted' : 'could-not-win', better };
  if (played.largest > better.largest * CLEARLY_MORE) return { code: 'leaves-more', better };
  if (played.groups < better.groups) return { code: 'fewer-groups', better };
  return { code: better.couldWin && !played.couldWin ? 'could-not-win' : 'harder-groups', better };
}
