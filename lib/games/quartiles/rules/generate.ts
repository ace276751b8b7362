import { pick, type Random, seededRandom, shuffled } from '../../../random.ts';
import { finish, type Steps } from '../../../steps.ts';
import { cutsOf, naturalness, unsayableIn } from './cuts.ts';
import { judge, LEAST_DEALT_SCORE, type Verdict } from './fairness.ts';
import type { Lexicon } from './lexicon.ts';
import { type Puzzle, QUARTILES, quartilesOf, TILE_COUNT } from './puzzle.ts';

/** Counted in boards solved and not in time, so that a seed always gives the same board. */
const TRIES_PER_START = 120;
const STARTS = 12;
/** How much chance can outweigh naturalness in the choice of a cut. */
const WHIM = 4;

/** What a board is held to. */
type Standard = { leastScore?: number; rate(cut: readonly string[]): number };

/** For a player's or a site's five words. It stays as it is, since progress goes by the tiles. */
const GIVEN: Standard = { rate: naturalness };

const DEALT: Standard = {
  leastScore: LEAST_DEALT_SCORE,
  rate: (cut) => naturalness(cut) - 3.5 * unsayableIn(cut),
};

function someCut(word: string, random: Random, { rate }: Standard): string[] {
  const rated = cutsOf(word).map((cut) => ({ cut, rating: rate(cut) + random() * WHIM }));
  return rated.sort((a, b) => b.rating - a.rating)[0]?.cut ?? [];
}

const distanceOf = ({ flaws }: Verdict): number =>
  flaws.reduce((sum, { weight }) => sum + weight, 0);

/** Players mind a repeated tile more than any other flaw, and each further copy again. */
const distanceWithRepeats = (verdict: Verdict): number =>
  distanceOf(verdict) + 40 * (TILE_COUNT - new Set(verdict.puzzle.tiles).size);

/** Changes one word's cut at a time, and keeps each change that leaves the board no less fair. */
function* climb(
  words: readonly string[],
  change: (cuts: string[][], index: number) => string[],
  lexicon: Lexicon,
  random: Random,
  standard: Standard,
  distance = distanceOf,
): Steps<Verdict> {
  let cuts = words.map((word) => someCut(word, random, standard));
  let best = judge(cuts.flat(), lexicon, standard.leastScore);
  for (let tries = 0; tries < TRIES_PER_START && best.flaws.length > 0; tries++) {
    const index = tries % QUARTILES;
    const next = cuts.with(index, change(cuts, index));
    if (next[index]?.join() === cuts[index]?.join()) continue;
    yield;
    const verdict = judge(next.flat(), lexicon, standard.leastScore);
    if (distance(verdict) <= distance(best)) [cuts, best] = [next, verdict];
  }
  return best;
}

/** The fairest cuts found for five given words, each of 8 to 16 letters. */
export function* searchCuts(words: readonly string[], lexicon: Lexicon): Steps<Verdict> {
  const random = seededRandom(words.join());
  // Natural cuts get the first turn. If they make no fair board, any cut may be tried.
  const natural = (_: string[][], index: number): string[] =>
    someCut(words[index] ?? '', random, GIVEN);
  const any = (_: string[][], index: number): string[] => pick(cutsOf(words[index] ?? ''), random);
  let best = yield* climb(words, natural, lexicon, random, GIVEN);
  for (let start = 1; start < STARTS && best.flaws.length > 0; start++) {
    const verdict = yield* climb(words, any, lexicon, random, GIVEN);
    if (distanceOf(verdict) < distanceOf(best)) best = verdict;
  }
  // If no cuts make a fair board, settle for one with no repeated tile.
  for (let start = 0; start < 3 && new Set(best.puzzle.tiles).size < TILE_COUNT; start++) {
    const verdict = yield* climb(words, any, lexicon, random, GIVEN, distanceWithRepeats);
    if (distanceWithRepeats(verdict) < distanceWithRepeats(best)) best = verdict;
  }
  return best;
}

export const cutWords = (words: readonly string[], lexicon: Lexicon): Verdict =>
  finish(searchCuts(words, lexicon));

/** Cuts of five words that are fit to be dealt, if any are found: of several, those that can best be said. */
export function cutToDeal(words: readonly string[], lexicon: Lexicon): Puzzle | undefined {
  const random = seededRandom(words.join());
  const fair = [DEALT, DEALT, GIVEN, GIVEN]
    .flatMap((standard) => Array.from({ length: 3 }, () => ({ ...DEALT, rate: standard.rate })))
    .map((standard) =>
      finish(
        climb(
          words,
          (_, index) => someCut(words[index] ?? '', random, standard),
          lexicon,
          random,
          standard,
        ),
      ),
    )
    .filter(({ flaws }) => flaws.length === 0);
  return fair
    .map(({ puzzle }) => puzzle)
    .sort((a, b) => unsayableIn(a.tiles) - unsayableIn(b.tiles))[0];
}

/** A fair puzzle, none of whose Quartiles is to be avoided. */
export function* searchPuzzle(
  seed: number | string,
  lexicon: Lexicon,
  avoid: ReadonlySet<string> = new Set(),
): Steps<Puzzle> {
  const random = seededRandom(seed);
  const targets =
    avoid.size > 0 ? lexicon.targets.filter((word) => !avoid.has(word)) : lexicon.targets;
  const recutOrReplace = (cuts: string[][], index: number): string[] =>
    someCut(random() < 0.3 ? (cuts[index] ?? []).join('') : pick(targets, random), random, DEALT);
  for (let start = 0; start < STARTS; start++) {
    const words = Array.from({ length: QUARTILES }, () => pick(targets, random));
    const { puzzle, flaws } = yield* climb(words, recutOrReplace, lexicon, random, DEALT);
    if (flaws.length === 0 && new Set(quartilesOf(puzzle.tiles)).size === QUARTILES) return puzzle;
  }
  throw new RangeError('No fair board can be made from this lexicon.');
}

export const generatePuzzle = (...search: Parameters<typeof searchPuzzle>): Puzzle =>
  finish(searchPuzzle(...search));

/** A fair board with its tiles shuffled. The same seed and lexicon give the same board. */
export function generateBoard(
  seed: number,
  lexicon: Lexicon,
): { tiles: string[]; quartiles: string[] } {
  const { tiles } = generatePuzzle(seed, lexicon);
  return { tiles: shuffled(tiles, seededRandom(tiles.join())), quartiles: quartilesOf(tiles) };
}
