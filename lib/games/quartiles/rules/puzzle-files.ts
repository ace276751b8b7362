import { type Day, dateOfDay, LAST_BUILT_DAY, monthOf } from '../../../calendar/day.ts';
import type { Puzzle } from './puzzle.ts';

/** A puzzle in a data file: its tiles, its words and its bonus words, with bars between the lists. */
export const writePuzzle = ({ tiles, words, bonus = [] }: Puzzle): string =>
  [tiles, words, bonus].map((list) => list.join(' ')).join('|');

export function readPuzzle(line: string): Puzzle {
  const [tiles = [], words = [], bonus = []] = line
    .split('|')
    .map((list) => list.match(/\S+/g) ?? []);
  return { tiles, words, bonus };
}

export async function loadDaily(day: Day): Promise<Puzzle> {
  const built = ((day - 1) % LAST_BUILT_DAY) + 1;
  const file: { default: string[] } = await import(
    `../../../../data/puzzles/${monthOf(built)}.json`
  );
  return readPuzzle(file.default[dateOfDay(built).date - 1] ?? '');
}

/** The themed boards by their permanent ids. */
export async function loadThemes(): Promise<Map<string, Puzzle>> {
  const { default: themes } = await import('../../../../data/themes.json');
  return new Map(themes.map(({ id, title, puzzle }) => [id, { ...readPuzzle(puzzle), title }]));
}
