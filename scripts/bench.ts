import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { generateBoard, loadLexicon, solveBoard } from '../lib/core.ts';

const BOARDS = 2000;
const Published = v.object({ tiles: v.array(v.string()), words: v.array(v.string()) });

const { values } = parseArgs({ options: { boards: { type: 'string' } } });
const lexicon = await loadLexicon();

function measure<T, R>(name: string, inputs: readonly T[], work: (input: T) => R): R[] {
  const times: number[] = [];
  const results = inputs.map((input) => {
    const start = performance.now();
    const result = work(input);
    times.push(performance.now() - start);
    return result;
  });
  times.sort((a, b) => a - b);
  const at = (share: number): string =>
    (times[Math.ceil(share * times.length) - 1] ?? 0).toFixed(2);
  console.log(
    `${name}: median ${at(0.5)} ms, p99 ${at(0.99)} ms, worst ${at(1)} ms (${times.length} runs)`,
  );
  return results;
}

/** Compares the solver's words with those that other boards accept: a JSON object on each line. */
function compare(path: string): void {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  const counts = { ours: 0, theirs: 0, both: 0 };
  for (const { tiles, words } of lines.map((line) => v.parse(Published, JSON.parse(line)))) {
    const ours = solveBoard(tiles, lexicon).map(({ word }) => word);
    counts.ours += ours.length;
    counts.theirs += words.length;
    counts.both += ours.filter((word) => words.includes(word)).length;
  }
  const share = (total: number): string =>
    `${((100 * counts.both) / total).toFixed(1)}% (${counts.both} of ${total})`;
  console.log(
    `On ${lines.length} boards: recall ${share(counts.theirs)}, precision ${share(counts.ours)}`,
  );
}

const seeds = Array.from({ length: BOARDS }, (_, index) => index + 1);
const boards = measure('Generate a Quartiles board', seeds, (seed) => generateBoard(seed, lexicon));
measure('Solve a Quartiles board', boards, ({ tiles }) => solveBoard(tiles, lexicon));
if (values.boards) compare(values.boards);
