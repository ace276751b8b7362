import type { Evaluation } from '../../tiles.ts';
import { evaluate } from '../evaluate.ts';

/** Results, a place for each answer. A result is a base-3 number with a digit for each letter. */
export type Patterns = Uint8Array | Uint16Array;

const DIGITS = { absent: 0, present: 1, correct: 2 };

export function patternOf(evaluations: readonly Evaluation[]): number {
  return evaluations.reduceRight((pattern, evaluation) => pattern * 3 + DIGITS[evaluation], 0);
}

export const resultOf = (secret: string, guess: string): number =>
  patternOf(evaluate(secret, guess));

/** One letter's share of a result, given the places that it has in the guess and in the answer, as bits. */
function shareOf(inGuess: number, inAnswer: number): number {
  let unclaimed = inAnswer & ~inGuess;
  let share = 0;
  for (let bit = 1, power = 1; bit <= inGuess; bit *= 2, power *= 3) {
    if (inGuess & inAnswer & bit) share += DIGITS.correct * power;
    else if (inGuess & bit && unclaimed) {
      share += DIGITS.present * power;
      unclaimed &= unclaimed - 1;
    }
  }
  return share;
}

function placesOf(code: number, word: string): number {
  let places = 0;
  for (let at = 0; at < word.length; at++) if (word.charCodeAt(at) === code) places |= 1 << at;
  return places;
}

/** Signed, since an engine keeps those as integers, where it turns a large unsigned sum into a float. */
type Packed = Int32Array;

/** Adds up to five rows at once, since a pass over the sums costs more than an addition. */
function addFive(sums: Packed, start: number, rows: Packed[], first: number, zeros: Packed): void {
  const a = rows[first] ?? zeros;
  const b = rows[first + 1] ?? zeros;
  const c = rows[first + 2] ?? zeros;
  const d = rows[first + 3] ?? zeros;
  const e = rows[first + 4] ?? zeros;
  for (let at = 0; at < zeros.length; at++) {
    const sum = (a[at] ?? 0) + (b[at] ?? 0) + (c[at] ?? 0) + (d[at] ?? 0) + (e[at] ?? 0);
    sums[start + at] = ((sums[start + at] ?? 0) + sum) | 0;
  }
}

/** Works out a guess's results against every one of some answers. */
export type Scorer = {
  /** The length of a row of results, which is padded to whole 32-bit words. */
  stride: number;
  /** Room for that many rows. */
  allocate(rows: number): Patterns;
  /** Writes the results of the guesses into as many rows. */
  fill(rows: Patterns, guesses: readonly string[]): void;
};

/**
 * A result is the sum of its letters' shares, and a letter's share depends only on where it stands.
 * So a guess's row is the sum of a few cached rows, which are added 32 bits at a time: no sum carries.
 */
export function createScorer(answers: readonly string[], length: number): Scorer {
  const Row = length <= 5 ? Uint8Array : Uint16Array;
  const words = Math.ceil((answers.length * Row.BYTES_PER_ELEMENT) / 4);
  const stride = (words * 4) / Row.BYTES_PER_ELEMENT;
  const placesByLetter = new Map<number, number[]>();
  const shares = new Map<number, Packed>();
  const zeros = new Int32Array(words);

  function sharesOf(code: number, inGuess: number): Packed {
    const cached = shares.get(code * 1024 + inGuess);
    if (cached) return cached;
    const places = placesByLetter.get(code) ?? answers.map((answer) => placesOf(code, answer));
    placesByLetter.set(code, places);
    const row = new Row(stride);
    for (let at = 0; at < places.length; at++)
      row[at] = places[at] ? shareOf(inGuess, places[at] ?? 0) : 0;
    const packed = new Int32Array(row.buffer);
    shares.set(code * 1024 + inGuess, packed);
    return packed;
  }

  return {
    stride,
    allocate: (rows) => new Row(rows * stride),
    fill(rows, guesses) {
      const sums = new Int32Array(rows.buffer).fill(0);
      const parts: Packed[] = [];
      guesses.forEach((guess, index) => {
        for (let at = 0; at < length; at++) {
          const code = guess.charCodeAt(at);
          const places = placesOf(code, guess);
          // A repeated letter is added once, at its first place.
          parts[at] = places & ((1 << at) - 1) ? zeros : sharesOf(code, places);
        }
        for (let first = 0; first < length; first += 5)
          addFive(sums, index * words, parts, first, zeros);
      });
    },
  };
}

export type PatternTable = { patterns: Patterns; stride: number };

/** Every guess's results against every answer, a row a guess. */
export function buildPatternTable(
  guesses: readonly string[],
  answers: readonly string[],
  length: number,
): PatternTable {
  const { allocate, fill, stride } = createScorer(answers, length);
  const patterns = allocate(guesses.length);
  fill(patterns, guesses);
  return { patterns, stride };
}
