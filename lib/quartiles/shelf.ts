import { type Day, dateOfDay, dayOfDate } from '../calendar/day.ts';
import type { Puzzle } from './puzzle.ts';

/** The last day that is built ahead. After it, the boards start over. */
export const LAST_DAY = dayOfDate(2031, 12, 31);

/** A puzzle in a data file: its tiles, a bar, and its words, each apart by spaces. */
export const writePuzzle = ({ tiles, words }: Puzzle): string =>
  `${tiles.join(' ')}|${words.join(' ')}`;

export function readPuzzle(line: string): Puzzle {
  const [tiles = '', words = ''] = line.split('|');
  return { tiles: tiles.split(' '), words: words.split(' ') };
}

export async function loadDaily(day: Day): Promise<Puzzle> {
  const built = ((day - 1) % LAST_DAY) + 1;
  const { year } = dateOfDay(built);
  const file: { default: string[] } = await import(`../../data/puzzles/${year}.json`);
  return readPuzzle(file.default[built - dayOfDate(year, 1, 1)] ?? '');
}

/** The themed boards by their permanent ids. */
export async function loadThemes(): Promise<Map<string, Puzzle>> {
  const { default: themes } = await import('../../data/themes.json');
  return new Map(themes.map(({ id, title, puzzle }) => [id, { ...readPuzzle(puzzle), title }]));
}
