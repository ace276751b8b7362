import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { generateBoard, type Lexicon, loadLexicon, solveBoard } from '../../lib/core/index.ts';
import { measure } from './measure.ts';

const BOARDS = 2000;
const Published = v.object({ tiles: v.array(v.string()), words: v.array(v.string()) });

/** Compares the solver's words with those that other boards accept: a JSON object on each line. */
function compare(path: string, lexicon: Lexicon): void {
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

export async function benchQuartiles(otherBoards: string | undefined): Promise<void> {
  const lexicon = await loadLexicon();
  const seeds = Array.from({ length: BOARDS }, (_, index) => index + 1);
  const boards = measure('Generate a Quartiles board', seeds, (seed) =>
    generateBoard(seed, lexicon),
  );
  measure('Solve a Quartiles board', boards, ({ tiles }) => solveBoard(tiles, lexicon));
  if (otherBoards) compare(otherBoards, lexicon);
}
