// The package's `core` entry. Arguments are checked here, so the game's own calls pay nothing for it.

import { quadFormat } from '../games/quad/rules/result-format.ts';
import { generateBoard as generate } from '../games/quartiles/rules/generate.ts';
import type { Lexicon } from '../games/quartiles/rules/lexicon.ts';
import { quartilesFormat } from '../games/quartiles/rules/result-format.ts';
import { type Solution, solveBoard as solve } from '../games/quartiles/rules/solve.ts';
import { wordleFormat } from '../games/wordle/rules/result-format.ts';
import { type Evasion, evade as keepMost } from '../guessing/evade.ts';
import { evaluate as mark, type Row } from '../guessing/evaluate.ts';
import { type SolverOptions, createSolver as solverFor } from '../guessing/solver/solver.ts';
import { type StrictViolation, type Violation, violationOf } from '../guessing/violation.ts';
import type { SharedResult } from '../sharing/results/result.ts';
import { finish } from '../steps.ts';
import type { Evaluation } from '../tiles.ts';
import { lookUpIn } from '../words/definitions.ts';
import { languageOf } from '../words/languages/index.ts';
import type { LanguageTag } from '../words/languages/tags.ts';
import { plainWord } from '../words/languages/typed.ts';
import { loadWordsIn, type Words } from '../words/load.ts';
import {
  checked,
  Length,
  LexiconToGenerate,
  LexiconToSolve,
  Rows,
  RuleSettings,
  Seed,
  SolverSettings,
  Tag,
  Text,
  Texts,
  Word,
  WordList,
  WordLists,
} from './arguments.ts';

export { loadLexicon } from '../games/quartiles/rules/lexicon.ts';
export type {
  Evaluation,
  Evasion,
  LanguageTag,
  Lexicon,
  Row,
  SharedResult,
  Solution,
  SolverOptions,
  StrictViolation,
  Violation,
  Words,
};

/** A row as it may be passed in. At run time, its evaluations may be in any letter case. */
export type GivenRow = {
  guess: string;
  evaluations: readonly (Evaluation | Uppercase<Evaluation> | Capitalize<Evaluation>)[];
};

export type Solver = {
  /** @throws RangeError if a row has the wrong length, or no answer fits the rows. */
  bestGuess(rows: readonly GivenRow[]): string;
};

/**
 * Marks each letter of a guess. Letters in the right place come first; then, left to right, a
 * letter is present while the secret still has an unclaimed copy of it.
 *
 * @throws RangeError if the two words differ in length.
 */
export function evaluate(secret: string, guess: string): Evaluation[] {
  return mark(checked('secret', Word, secret), checked('guess', Word, guess));
}

/**
 * Strict mode, if `strict` is set: as hard mode, and no absent letter returns, no letter has more
 * copies than the word can, and none stays in a place where it was not correct.
 */
export function hardModeViolation(
  rows: readonly GivenRow[],
  guess: string,
  options: { strict?: boolean } | undefined,
): StrictViolation | undefined;
/**
 * Hard mode: correct letters stay in place, and each revealed letter comes back at least as many
 * times as one row revealed it. Absent letters may be reused.
 */
export function hardModeViolation(rows: readonly GivenRow[], guess: string): Violation | undefined;
export function hardModeViolation(
  rows: readonly GivenRow[],
  guess: string,
  options?: { strict?: boolean },
): StrictViolation | undefined {
  return violationOf(
    checked('rows', Rows, rows),
    checked('guess', Word, guess),
    !!checked('options', RuleSettings, options).strict,
  );
}

/**
 * Gives a guess the colours that keep the most of these words possible, and those words in their
 * order. Ties go to the fewest correct, then the fewest present, then the pattern that is lower
 * from the left (absent, present, correct).
 *
 * @throws RangeError if there are no candidates, or one differs from the guess in length.
 */
export function evade(candidates: readonly string[], guess: string): Evasion {
  return keepMost(checked('candidates', WordList, candidates), checked('guess', Word, guess));
}

/**
 * The secrets and the real words of one length, sorted and lower case. Guesses include answers.
 * English has lengths 4 to 8, and the other languages have 5. Rejects with a RangeError for any other
 * length or language.
 */
export function loadWords(length: number, language?: LanguageTag): Promise<Words>;
/** The English words. This is the form that `lengths.map(loadWords)` calls. */
export function loadWords(length: number): Promise<Words>;
export async function loadWords(length: number, language?: LanguageTag): Promise<Words> {
  const letters = checked('length', Length, length);
  return loadWordsIn(languageOf(checked('language', Tag, language)), letters);
}

/**
 * A word's meanings, the one that an ordinary reader thinks of first. An inflected form has those of
 * its base word, and a word that is not in the dictionary has none. Another language has one for each secret.
 */
export function define(word: string, language?: LanguageTag): Promise<string[]>;
/** The English meanings. This is the form that `words.map(define)` calls. */
export function define(word: string): Promise<string[]>;
export async function define(word: string, language?: LanguageTag): Promise<string[]> {
  const typed = checked('word', Text, word).trim().toLowerCase();
  const tag = checked('language', Tag, language);
  const definition = await lookUpIn(tag, tag === 'en' ? typed : plainWord(languageOf(tag), typed));
  return definition?.senses.map(({ text }) => text) ?? [];
}

/**
 * A solver for any word lists. It searches when asked, and gives the same answer on every run.
 *
 * @throws RangeError if there are no answers, or the words differ in length or have over ten letters.
 */
export function createSolver(words: Words, options?: SolverOptions): Solver {
  const solver = solverFor(
    checked('words', WordLists, words),
    checked('options', SolverSettings, options),
  );
  return { bestGuess: (rows) => solver.bestGuess(checked('rows', Rows, rows)) };
}

/**
 * Each word that scores on a board once, by its best spelling: the most points first, then from A to
 * Z. Those that Perfect does not ask for have `bonus: true`.
 *
 * @throws RangeError if a tile is not made of the letters A to Z.
 */
export function solveBoard(tiles: readonly string[], lexicon: Lexicon): Solution[] {
  const given = checked('tiles', Texts, tiles);
  checked('lexicon', LexiconToSolve, lexicon);
  return solve(given, lexicon);
}

/** A fair board with its tiles shuffled. The same seed and lexicon give the same board. */
export function generateBoard(
  seed: number,
  lexicon: Lexicon,
): { tiles: string[]; quartiles: string[] } {
  checked('seed', Seed, seed);
  checked('lexicon', LexiconToGenerate, lexicon);
  return generate(seed, lexicon);
}

/**
 * The shared results in a text, in its order: Tilebreak's in any language, and the New York Times'
 * Wordle. The text may be one result, copied messages or a WhatsApp export.
 *
 * @throws RangeError if the text is over 20 MB, or has the results of over 200 people.
 */
export async function readResults(text: string): Promise<SharedResult[]> {
  const given = checked('text', Text, text);
  const { readChat } = await import('../sharing/results/read.ts');
  return finish(readChat(given, [wordleFormat, quartilesFormat, quadFormat])).results;
}
