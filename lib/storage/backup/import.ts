import type { Day } from '../../calendar/day.ts';
import type { Random } from '../../random.ts';
import type { LanguageTag } from '../../words/languages/tags.ts';
import type { Registry } from '../registry.ts';
import type { Records } from '../store.ts';
import { withBackup } from './backup.ts';

/** An earlier import that may hold the same games, which only the player can tell. */
export type Replacement = {
  name: string;
  note: string;
  isChosen: boolean;
  /** The record once the player has answered. */
  choose(isChosen: boolean): ForeignRecord;
};

/** A player's record from another site, as one of the games has read it. */
export type ForeignRecord = {
  /** The language of the words that it counts for. */
  language: LanguageTag;
  inLanguage(tag: LanguageTag): ForeignRecord;
  addTo(records: Records, now: number): Records;
  replacementsIn(records: Records): Replacement[];
  /** Tells the player what it is, and what importing it does to these records. */
  describe(before: Records, after: Records, today: Day): string;
};

/** A game's part in imports. */
export type GameImports = {
  /** The figures that a preview compares, by name. */
  figuresOf(records: Records, today: Day): [name: string, figure: number][];
  /** The records that join the Unlimited streaks on either side of a reset that a backup undoes. */
  joinStreaks?(before: Records, after: Records): Records;
  /**
   * Nothing if the data has the shape of no record that the game knows.
   *
   * @throws ImportError
   */
  readForeign?(data: Record<string, unknown>): ForeignRecord | undefined;
  /**
   * The same, for text that was copied from another site's screen.
   *
   * @throws ImportError
   */
  readCopied?(text: string): ForeignRecord | undefined;
};

export type Import = { backup: Records } | { foreign: ForeignRecord };

/** An import only adds: twice is the same as once, and an old backup removes nothing newer. */
export function withImport(
  registry: Registry,
  games: readonly GameImports[],
  records: Records,
  found: Import,
  now: number,
  random: Random,
): Records {
  if ('foreign' in found) return found.foreign.addTo(records, now);
  const merged = withBackup(registry, records, found.backup, random);
  return Object.assign({}, merged, ...games.map((game) => game.joinStreaks?.(records, merged)));
}
