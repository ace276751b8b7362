import { evaluate, type Words } from '../../lib/core.ts';
import { guessesFor } from '../../lib/guessing/game.ts';

import { buildPatternTable } from '../../lib/guessing/solver/patterns.ts';
import { candidatesAfter } from '../../lib/guessing/solver/position.ts';
import { createReviewer, type Played } from '../../lib/guessing/solver/review.ts';
import { pick, seededRandom } from '../../lib/random/seeded.ts';
import { finish } from '../../lib/steps.ts';
import { playEveryAnswer } from '../solve/wordle.ts';
import { measure, timed } from './measure.ts';

const REVIEWS = 200;

/** The baseline: the two-pass rule on each pair in turn, with no allocation in the loop. */
function plainTable({ answers, guesses }: Words, length: number): Uint16Array {
  const table = new Uint16Array(guesses.length * answers.length);
  const unclaimed = new Int8Array(128);
  let cell = 0;
  for (const guess of guesses) {
    for (const answer of answers) {
      let pattern = 0;
      for (let at = 0; at < length; at++) {
        const code = answer.charCodeAt(at);
        if (code !== guess.charCodeAt(at)) unclaimed[code] = (unclaimed[code] ?? 0) + 1;
      }
      for (let at = 0, power = 1; at < length; at++, power *= 3) {
        const code = guess.charCodeAt(at);
        if (code === answer.charCodeAt(at)) pattern += 2 * power;
        else if (unclaimed[code]) {
          unclaimed[code] = (unclaimed[code] ?? 0) - 1;
          pattern += power;
        }
      }
      for (let at = 0; at < length; at++) unclaimed[answer.charCodeAt(at)] = 0;
      table[cell++] = pattern;
    }
  }
  return table;
}

function benchTable(words: Words, length: number): void {
  const [{ patterns, stride }, fast] = timed(() =>
    buildPatternTable(words.guesses, words.answers, length),
  );
  const [plain, slow] = timed(() => plainTable(words, length));
  const width = words.answers.length;
  const isSame = plain.every(
    (pattern, cell) => pattern === patterns[Math.floor(cell / width) * stride + (cell % width)],
  );
  if (!isSame) throw new Error('The two tables differ.');
  console.log(
    `Result table: ${fast.toFixed(0)} ms, ${(slow / fast).toFixed(1)} times faster than a plain loop`,
  );
}

function benchSolver(words: Words, opener: string | undefined, hard: boolean): void {
  const [counts, time] = timed(() => playEveryAnswer(words, { hard, opener }));
  const total = counts.reduce((sum, count) => sum + count);
  console.log(
    `Solver, ${hard ? 'hard' : 'normal'} mode: ${total} guesses for ${counts.length} answers, at most ${Math.max(...counts)}, in ${(time / 1000).toFixed(1)} s`,
  );
}

/** A player who mostly guesses a word that fits. One game in four opens with few different letters. */
function someGames(words: Words): Played[] {
  const random = seededRandom('reviews');
  const poor = words.guesses.filter((word) => new Set(word).size <= word.length - 2);
  return Array.from({ length: REVIEWS }, (_, index) => {
    const secret = pick(words.answers, random);
    const guesses = [pick(index % 4 === 0 && poor.length > 0 ? poor : words.answers, random)];
    while (guesses.length < guessesFor(1) && guesses.at(-1) !== secret) {
      const rows = guesses.map((guess) => ({ guess, evaluations: evaluate(secret, guess) }));
      guesses.push(
        pick(random() < 0.25 ? words.guesses : candidatesAfter(words.answers, rows), random),
      );
    }
    return { secret, guesses, hard: false };
  });
}

function benchReviews(words: Words): void {
  const inUse = (): number => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  let peak = 0;
  const review = createReviewer(words);
  measure('Review a game', someGames(words), (game) =>
    finish(
      review(game, () => {
        peak = Math.max(peak, inUse());
      }),
    ),
  );
  console.log(
    `  The whole process's heap and buffers, garbage included: at most ${(peak / 1e6).toFixed(0)} MB`,
  );
}

export function benchWordle(words: Words, opener: string | undefined): void {
  // First, so that the others' garbage is not in its memory.
  benchReviews(words);
  benchTable(words, words.answers[0]?.length ?? 0);
  for (const hard of [false, true]) benchSolver(words, opener, hard);
}
