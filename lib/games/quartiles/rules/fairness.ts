import { EXPERT, RANK_SCORES } from './game.ts';
import type { Lexicon } from './lexicon.ts';
import {
  FULL_SET_POINTS,
  MAX_TILES,
  type Puzzle,
  pointsFor,
  QUARTILES,
  quartilesOf,
} from './puzzle.ts';
import { type Solution, spellings } from './solve.ts';
import { bonusWords } from './tiers.ts';

const FEWEST_WORDS = 20;
const MOST_WORDS = 35;
/** What the words that Perfect asks for score on a board that the game deals, so that Expert is not Perfect. */
export const LEAST_DEALT_SCORE = 108;

/** A way in which a board is unfair. */
export type Flaw =
  | { code: 'repeated-tile' | 'extra-quartile' | 'two-spellings'; letters: string }
  | { code: 'offensive' | 'offensive-tile' }
  | { code: 'short-of-expert'; score: number }
  | { code: 'too-few-words' | 'too-many-words'; count: number; limit: number };

/** A flaw's `weight` is roughly how far it is from being put right. */
export type Verdict = { puzzle: Puzzle; flaws: (Flaw & { weight: number })[] };

const repeatsIn = (items: readonly string[]): string[] => [
  ...new Set(items.filter((item, index) => items.indexOf(item) !== index)),
];

/** Solves a board whose tiles are in order. Its five words count, in the lexicon or not. */
export function judge(
  tiles: string[],
  lexicon: Lexicon,
  leastScore = RANK_SCORES[EXPERT - 1] ?? 0,
): Verdict {
  const quartiles = quartilesOf(tiles);
  const all: Solution[] = [
    ...spellings(tiles, lexicon.words).filter(({ word }) => !quartiles.includes(word)),
    ...spellings(tiles, [...new Set(quartiles)].sort()),
  ];
  const words = [...new Set(all.map(({ word }) => word))].sort();
  const others = all.filter(({ word }) => !quartiles.includes(word));
  const commonScore = others
    .filter(({ word }) => lexicon.common.has(word))
    .reduce(
      (score, { points }) => score + points,
      FULL_SET_POINTS + QUARTILES * pointsFor(MAX_TILES),
    );

  const flaws: Verdict['flaws'] = [];
  const add = (weight: number, flaw: Flaw): void => {
    if (weight > 0) flaws.push({ ...flaw, weight });
  };
  add(spellings(tiles, lexicon.offensive).length * 8, { code: 'offensive' });
  add(tiles.filter((tile) => lexicon.offensiveTiles?.includes(tile)).length * 8, {
    code: 'offensive-tile',
  });
  for (const letters of repeatsIn(tiles)) add(6, { code: 'repeated-tile', letters });
  for (const { word, tiles: used } of others) {
    if (used.length === MAX_TILES) add(4, { code: 'extra-quartile', letters: word });
  }
  // With a repeated tile, every word that uses it would be reported as well.
  const distinct = new Map(all.map((one) => [one.tiles.join(' '), one.word]));
  for (const letters of repeatsIn([...distinct.values()]))
    add(4, { code: 'two-spellings', letters });

  add((leastScore - commonScore) / 2, {
    code: 'short-of-expert',
    score: commonScore,
  });
  const count = words.length;
  add(FEWEST_WORDS - count, { code: 'too-few-words', count, limit: FEWEST_WORDS });
  add(count - MOST_WORDS, { code: 'too-many-words', count, limit: MOST_WORDS });
  const bonus = bonusWords({ tiles, words }, (word) => lexicon.common.has(word));
  return { puzzle: { tiles, words, bonus }, flaws };
}
