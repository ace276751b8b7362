import { readFileSync } from 'node:fs';
import { cutWords } from '../../lib/games/quartiles/rules/generate.ts';
import type { Lexicon } from '../../lib/games/quartiles/rules/lexicon.ts';
import { type Puzzle, QUARTILES } from '../../lib/games/quartiles/rules/puzzle.ts';
import { readPuzzle, writePuzzle } from '../../lib/games/quartiles/rules/puzzle-files.ts';
import { regraded } from './regraded.ts';

export type Theme = { id: string; title: string; puzzle: string };

/** Every choice of some of the words, those that keep the earliest words first. */
function choices(words: readonly string[], count: number): string[][] {
  const [first, ...rest] = words;
  if (count === 0) return [[]];
  if (first === undefined) return [];
  return [...choices(rest, count - 1).map((others) => [first, ...others]), ...choices(rest, count)];
}

function fairBoard(title: string, words: string[], lexicon: Lexicon): Puzzle {
  for (const five of choices(words, QUARTILES)) {
    const { puzzle, flaws } = cutWords(five, lexicon);
    if (flaws.length === 0) return puzzle;
  }
  throw new Error(`No five of the words of "${title}" make a fair board. Add more to themes.txt.`);
}

/** The themes in themes.txt. One that is already built keeps its board: players have results on it. */
export function buildThemes(existing: readonly Theme[], lexicon: Lexicon): Theme[] {
  const lines =
    readFileSync(new URL('themes.txt', import.meta.url), 'utf8').match(/^[^#\n].*/gm) ?? [];
  return lines.map((line) => {
    const [id = '', title = '', words = ''] = line.split(' | ');
    const built = existing.find((theme) => theme.id === id);
    const puzzle = built
      ? regraded(readPuzzle(built.puzzle), lexicon)
      : fairBoard(title, words.split(' '), lexicon);
    return { id, title, puzzle: writePuzzle(puzzle) };
  });
}
