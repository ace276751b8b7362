import { EXPERT, RANKS } from './game.ts';
import type { Lexicon } from './lexicon.ts';
import { BONUS, MAX_TILES, type Puzzle, pointsFor, QUARTILES, quartilesOf } from './puzzle.ts';
import { type Solution, spellings } from './solve.ts';

const FEWEST_WORDS = 20;
const MOST_WORDS = 35;

/** A way in which a board is unfair. `weight` is roughly how far it is from being put right. */
export type Flaw = { message: string; weight: number };

export type Verdict = { puzzle: Puzzle; flaws: Flaw[] };

const repeatsIn = (items: readonly string[]): string[] => [
  ...new Set(items.filter((item, index) => items.indexOf(item) !== index)),
];

/** Solves a board whose tiles are in order. Its five words count, in the lexicon or not. */
export function judge(tiles: string[], lexicon: Lexicon): Verdict {
  const quartiles = quartilesOf(tiles);
  const all: Solution[] = [
    ...spellings(tiles, lexicon.words).filter(({ word }) => !quartiles.includes(word)),
    ...spellings(tiles, [...new Set(quartiles)].sort()),
  ];
  const words = [...new Set(all.map(({ word }) => word))].sort();
  const others = all.filter(({ word }) => !quartiles.includes(word));
  const commonScore = others
    .filter(({ word }) => lexicon.common.has(word))
    .reduce((score, { points }) => score + points, BONUS + QUARTILES * pointsFor(MAX_TILES));

  const flaws: Flaw[] = [];
  const add = (weight: number, message: string): void => {
    if (weight > 0) flaws.push({ weight, message });
  };
  for (const tile of repeatsIn(tiles))
    add(6, `The tile ${tile.toUpperCase()} appears more than once.`);
  for (const { word, tiles: used } of others) {
    if (used.length === MAX_TILES) add(4, `${word.toUpperCase()} is one more four-tile word.`);
  }
  // With a repeated tile, every word that uses it would be reported as well.
  const distinct = new Map(all.map((one) => [one.tiles.join(' '), one.word]));
  for (const word of repeatsIn([...distinct.values()])) {
    add(4, `${word.toUpperCase()} can be made in two ways.`);
  }
  add(spellings(tiles, lexicon.offensive).length * 8, 'The tiles can spell an offensive word.');
  add(
    ((RANKS[EXPERT - 1]?.from ?? 0) - commonScore) / 2,
    `Common words score only ${commonScore}, short of Expert.`,
  );
  add(
    FEWEST_WORDS - words.length,
    `It has only ${words.length} words; ${FEWEST_WORDS} is the usual least.`,
  );
  add(words.length - MOST_WORDS, `It has ${words.length} words; ${MOST_WORDS} is the usual most.`);
  return { puzzle: { tiles, words }, flaws };
}
