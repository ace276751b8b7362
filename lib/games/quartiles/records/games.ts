import * as v from 'valibot';
import type { Day } from '../../../calendar/day.ts';
import { monthOf } from '../../../calendar/day.ts';
import { defineSavedGames } from '../../../daily/saved-games.ts';
import { Count, DayNumber, listOf, textLike } from '../../../storage/fields.ts';
import { defineKind } from '../../../storage/kind.ts';
import type { Records } from '../../../storage/store.ts';
import type { Game } from '../rules/game.ts';
import { quartilesOf } from '../rules/puzzle.ts';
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

export const quartilesGames = defineSavedGames<Game>('quartiles-games.1', {
  id: BoardId,
  game: GameSchema,
});

/** The Unlimited board with the Quartiles of those before it, and the practice board. */
export const dealtBoards = defineKind(
  'quartiles-table.1',
  v.strictObject({ round: Count, game: GameSchema, recent: WordList }),
  { backup: { holds: (id) => id === 'unlimited', restore: (ours, theirs) => ours ?? theirs } },
);

export const groupOf = ({ mode, id }: KeptBoard): string =>
  mode === 'daily' ? monthOf(Number(id)) : mode;

export const dailyBoard = (day: Day): KeptBoard => ({ mode: 'daily', id: String(day) });

export const savedGamesKey = (board: KeptBoard): string => quartilesGames.key(groupOf(board));

export function readQuartiles(records: Records, target: Target): Game | undefined {
  if ('id' in target) return quartilesGames.readGame(records, groupOf(target), target.id);
  const dealt = dealtBoards.read(records, target.mode);
  return dealt?.round === target.round ? dealt.game : undefined;
}
