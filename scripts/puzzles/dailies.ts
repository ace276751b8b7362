import type { Day } from '../../lib/calendar/day.ts';
import { unsayableIn } from '../../lib/games/quartiles/rules/cuts.ts';
import { judge, LEAST_DEALT_SCORE } from '../../lib/games/quartiles/rules/fairness.ts';
import { cutToDeal, generatePuzzle } from '../../lib/games/quartiles/rules/generate.ts';
import type { Lexicon } from '../../lib/games/quartiles/rules/lexicon.ts';
import { type Puzzle, quartilesOf } from '../../lib/games/quartiles/rules/puzzle.ts';
import { isPublished } from '../published.ts';
import { regraded } from './regraded.ts';

const YEAR = 366;
/** With more tiles than this that cannot be said, a board's words are cut anew if that gives fewer. */
const MOST_UNSAYABLE = 5;

/** The same tiles if they are still fair, or else the same five words cut anew, if that is fair. */
function mended(
  { tiles }: Puzzle,
  lexicon: Lexicon,
  targets: ReadonlySet<string>,
): Puzzle | undefined {
  const quartiles = quartilesOf(tiles);
  if (!quartiles.every((word) => targets.has(word))) return;
  const { puzzle, flaws } = judge(tiles, lexicon, LEAST_DEALT_SCORE);
  if (flaws.length === 0 && unsayableIn(tiles) <= MOST_UNSAYABLE) return puzzle;
  const recut = cutToDeal(quartiles, lexicon);
  return flaws.length > 0 || (recut && unsayableIn(recut.tiles) < unsayableIn(tiles))
    ? recut
    : puzzle;
}

/**
 * The daily boards, day 1 first. A published day keeps its tiles and words. A later day takes the
 * lexicon's current words, and is replaced only if it cannot be mended.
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
    if (!old) return undefined;
    return isPublished(index + 1, today) ? regraded(old, lexicon) : mended(old, lexicon, targets);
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
