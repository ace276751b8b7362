import type { Words } from '../../lib/core/index.ts';
import { buildPatternTable } from '../../lib/guessing/solver/patterns.ts';
import { playEveryAnswer } from '../solve/wordle.ts';
import { timed } from './measure.ts';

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

export function benchWordle(words: Words, opener: string | undefined): void {
  benchTable(words, words.answers[0]?.length ?? 0);
  for (const hard of [false, true]) benchSolver(words, opener, hard);
}
