import type { Day } from '../../lib/calendar/day.ts';
import { judge } from '../../lib/games/quartiles/rules/fairness.ts';
import { generatePuzzle } from '../../lib/games/quartiles/rules/generate.ts';
import type { Lexicon } from '../../lib/games/quartiles/rules/lexicon.ts';
import { type Puzzle, quartilesOf } from '../../lib/games/quartiles/rules/puzzle.ts';
import { isPublished } from '../published.ts';

const YEAR = 366;

/**
 * The daily boards, day 1 first. A published day stands. A later day takes the lexicon's current
 * words, and is replaced if that leaves it unfair or one of its Quartiles has been blocked.
 */
export function buildDailies(
  existing: readonly Puzzle[],
  count: number,
  lexicon: Lexicon,
  today: Day,
): Puzzle[] {
  const targets = new Set(lexicon.targets);
  const days = Array.from({ length: count }, (_, index) => {
    const old = existing[index];
    if (!old || isPublished(index + 1, today)) return old;
    const { puzzle, flaws } = judge(old.tiles, lexicon);
    const isSound = flaws.length === 0 && quartilesOf(old.tiles).every((word) => targets.has(word));
    return isSound ? puzzle : undefined;
  });
  return days.map((kept, index) => {
    if (kept) return kept;
    const nearby = days.slice(Math.max(0, index - YEAR), index + YEAR + 1);
    const avoid = new Set(nearby.flatMap((puzzle) => (puzzle ? quartilesOf(puzzle.tiles) : [])));
    const fresh = generatePuzzle(`daily ${index + 1}`, lexicon, avoid);
    days[index] = fresh;
    return fresh;
  });
}
