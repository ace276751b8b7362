import type { Lexicon } from '../../lib/games/quartiles/rules/lexicon.ts';
import type { Puzzle } from '../../lib/games/quartiles/rules/puzzle.ts';
import { bonusWords } from '../../lib/games/quartiles/rules/tiers.ts';

/** A board that players may have results on: its tiles and words stay, and only its tiers change. */
export const regraded = (puzzle: Puzzle, { common }: Lexicon): Puzzle => ({
  ...puzzle,
  bonus: bonusWords(puzzle, (word) => common.has(word)),
});
