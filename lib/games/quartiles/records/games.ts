import * as v from 'valibot';
import { type Day, monthOf } from '../../../calendar/day.ts';
import { defineSavedGames } from '../../../daily/saved-games.ts';
import { hash } from '../../../hash.ts';
import { Count, DayNumber, listOf, textLike } from '../../../storage/fields.ts';
import { definePlayerData, keptByReset } from '../../../storage/kind.ts';
import { union } from '../../../storage/merge.ts';
import type { Records } from '../../../storage/store.ts';
import { type Game, isOver } from '../rules/game.ts';
import { QUARTILES, quartilesOf, spell } from '../rules/puzzle.ts';
import { BoardId, STORED_TILES, Tile } from './fields.ts';

export const WordList = v.array(textLike(/^[a-z]{2,16}$/));

const isPossible = ({ tiles, words, found }: Game): boolean =>
  new Set(found).size === found.length &&
  [...found, ...quartilesOf(tiles)].every((word) => words.includes(word));

export const GameSchema = v.pipe(
  v.strictObject({
    tiles: listOf(Tile, STORED_TILES),
    words: WordList,
    title: v.optional(v.string()),
    found: WordList,
    hints: v.array(textLike(/^[a-z]{2,16}:[a-z0-9]+$/)),
    gaveUp: v.boolean(),
    days: v.optional(v.strictTuple([DayNumber, DayNumber])),
  }),
  v.check<Game>(isPossible),
);

/** Boards that are kept for good, each under its id: a day's number, a theme's id, or a hash. */
export const KeptBoardSchema = v.strictObject({
  mode: v.picklist(['daily', 'theme', 'made']),
  id: BoardId,
});
/** Boards that are replaced by the next one dealt. */
export const DealtBoardSchema = v.strictObject({
  mode: v.picklist(['unlimited', 'practice']),
  round: Count,
});

export type KeptBoard = v.InferOutput<typeof KeptBoardSchema>;
export type Target = KeptBoard | v.InferOutput<typeof DealtBoardSchema>;

/** Words found on two devices add up. Of games on different tiles, one is kept whole. */
export function mergeGames(a: Game, b: Game): Game {
  const [one, other] = [[a.tiles, a.title].join(), [b.tiles, b.title].join()];
  if (one !== other) return one > other ? a : b;
  const days = [...(a.days ?? []), ...(b.days ?? [])];
  return {
    ...a,
    // Two releases may have solved one shared board with different lexicons.
    words: union(a.words, b.words),
    found: union(a.found, b.found),
    hints: union(a.hints, b.hints),
    gaveUp: a.gaveUp || b.gaveUp,
    ...(days.length > 0 && { days: [Math.min(...days), Math.max(...days)] }),
  };
}

export const quartilesGames = defineSavedGames<Game>('quartiles-games.1', {
  id: BoardId,
  game: GameSchema,
  merge: mergeGames,
  isPossible: ({ words, tiles }) => words.every((word) => spell(word, tiles).length > 0),
  // A made board counts for no stats, and may have no other copy.
  otherGroups: { theme: 'cleared', made: 'kept' },
});

/** Unlimited deals no Quartile that was on one of this many boards before. */
const RECENT_BOARDS = 50;

const DealtSchema = v.strictObject({ round: Count, game: GameSchema, recent: WordList });

type Dealt = v.InferOutput<typeof DealtSchema>;

/** The Quartiles of the last boards, once this one has been dealt. */
export const recentAfter = (last: Dealt | undefined, { tiles }: Game): string[] =>
  [...(last?.recent ?? []), ...quartilesOf(tiles)].slice(-RECENT_BOARDS * QUARTILES);

const isInPlay = (game: Game): boolean =>
  game.found.length + game.hints.length > 0 && !isOver(game);

/** Tells a board from others, whatever has been found on it. */
export const boardOf = ({ tiles }: Game): number => hash(tiles.join());

const PLAYED_KEPT = 500;

/** The last Unlimited boards that were played on this device, which reach further back than `recent`. */
export const playedBoards = definePlayerData('quartiles-played.1', v.array(Count), {
  restore: (ours, theirs) => ours ?? theirs,
  isPossible: (_, id) => id === '',
  afterReset: keptByReset,
});

export function playedEntry(records: Records, game: Game): Records {
  const played = playedBoards.read(records) ?? [];
  if (played.includes(boardOf(game))) return {};
  return playedBoards.entry([...played, boardOf(game)].slice(-PLAYED_KEPT));
}

const haveOneBoard = (a: Dealt, b: Dealt): boolean => boardOf(a.game) === boardOf(b.game);

/** Whether the imported board is in play, and this device neither has it nor has played it before. */
const hasNewBoard = (ours: Dealt, theirs: Dealt, here: Records): boolean =>
  isInPlay(theirs.game) &&
  !haveOneBoard(ours, theirs) &&
  !playedBoards.read(here)?.includes(boardOf(theirs.game)) &&
  !quartilesOf(theirs.game.tiles).every((word) => ours.recent.includes(word));

/** An imported Unlimited board replaces ours, unless that would lose a found word or count a board twice. */
export function restoreUnlimited(ours: Dealt | undefined, theirs: Dealt, here: Records): Dealt {
  if (!ours) return theirs;
  const { game } = theirs;
  if (haveOneBoard(ours, theirs))
    return isOver(ours.game) ? ours : { ...ours, game: mergeGames(ours.game, game) };
  if (isInPlay(ours.game) || !hasNewBoard(ours, theirs, here)) return ours;
  // A new round, so that no tray or waiting move of an earlier one is taken for its own.
  return { round: Math.max(theirs.round, ours.round + 1), game, recent: recentAfter(ours, game) };
}

function leavesOutUnlimited(ours: Dealt, theirs: Dealt, here: Records): boolean {
  if (!haveOneBoard(ours, theirs)) return isInPlay(ours.game) && hasNewBoard(ours, theirs, here);
  // A board that was given up here takes no more words.
  const hasMore = theirs.game.found.some((word) => !ours.game.found.includes(word));
  return isOver(ours.game) && isInPlay(theirs.game) && hasMore;
}

/** The Unlimited board with the Quartiles of those before it, and the practice board. */
export const dealtBoards = definePlayerData('quartiles-table.1', DealtSchema, {
  restore: (ours, theirs, sides) =>
    sides.id === 'unlimited' ? restoreUnlimited(ours, theirs, sides.ours) : (ours ?? theirs),
  leavesOut: (ours, theirs, sides) =>
    sides.id === 'unlimited' && leavesOutUnlimited(ours, theirs, sides.ours),
  isPossible: (_, id) => id === 'unlimited' || id === 'practice',
  afterReset: keptByReset,
});

export const groupOf = ({ mode, id }: KeptBoard): string =>
  mode === 'daily' ? monthOf(Number(id)) : mode;

export const dailyBoard = (day: Day): KeptBoard => ({ mode: 'daily', id: String(day) });

export const savedGamesKey = (board: KeptBoard): string => quartilesGames.key(groupOf(board));

export function readQuartiles(records: Records, target: Target): Game | undefined {
  if ('id' in target) return quartilesGames.readGame(records, groupOf(target), target.id);
  const dealt = dealtBoards.read(records, target.mode);
  return dealt?.round === target.round ? dealt.game : undefined;
}
