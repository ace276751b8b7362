import * as v from 'valibot';
import { monthOf } from '../../../calendar/day.ts';
import {
  Count,
  DayNumber,
  listOf,
  recordOf,
  Time,
  textLike,
  wholeNumber,
} from '../../../storage/fields.ts';
import { defineKind } from '../../../storage/kind.ts';
import type { Records } from '../../../storage/store.ts';
import { type Game, PERFECT } from '../rules/game.ts';
import { QUARTILES, quartilesOf, TILE_COUNT } from '../rules/puzzle.ts';
import { RANK_YEAR_PATTERN } from './results.ts';

const Words = v.array(textLike(/^[a-z]{2,16}$/));
const Tile = textLike(/^[a-z]{2,4}$/);
const BoardId = textLike(/^[a-z0-9-]{1,40}$/);
const tilePlaces = (fewest: number, most: number): v.GenericSchema<number[]> =>
  v.pipe(
    listOf(wholeNumber(0, TILE_COUNT - 1), fewest, most),
    v.check((places) => new Set(places).size === places.length),
  );

const isPossible = ({ tiles, words, found }: Game): boolean =>
  new Set(found).size === found.length &&
  [...found, ...quartilesOf(tiles)].every((word) => words.includes(word));

export const QuartilesGame = v.pipe(
  v.strictObject({
    tiles: listOf(Tile, TILE_COUNT),
    words: Words,
    title: v.optional(v.string()),
    found: Words,
    hints: v.array(textLike(/^[a-z]{2,16}:[a-z0-9]+$/)),
    gaveUp: v.boolean(),
    days: v.optional(v.strictTuple([DayNumber, DayNumber])),
  }),
  v.check<Game>(isPossible),
);

/** Boards that are kept for good, each under its id: a day's number, a theme's id, or a hash. */
export const KeptBoard = v.strictObject({
  mode: v.picklist(['daily', 'theme', 'made']),
  id: BoardId,
});
/** Boards that make way for the next. */
export const DealtBoard = v.strictObject({
  mode: v.picklist(['unlimited', 'practice']),
  round: Count,
});

export type Kept = v.InferOutput<typeof KeptBoard>;
export type Target = Kept | v.InferOutput<typeof DealtBoard>;

/** Kept boards by id: a record for each month of dailies, one for themes, and one for made boards. */
export const quartilesGames = defineKind('quartiles-games.1', recordOf(BoardId, QuartilesGame));

/** The Unlimited board with the Quartiles of those before it, and the practice board. */
export const dealtBoards = defineKind(
  'quartiles-table.1',
  v.strictObject({ round: Count, game: QuartilesGame, recent: Words }),
);

/** Daily ranks, a record a year. */
export const quartilesResults = defineKind('quartiles-results.1', textLike(RANK_YEAR_PATTERN));

/** The best rank on each themed board, in one record. */
export const themeRanks = defineKind(
  'quartiles-themes.1',
  recordOf(BoardId, wholeNumber(0, PERFECT)),
);
export const ALL_THEMES = 'all';

/** Unlimited tallies, a record an install. */
export const quartilesTallies = defineKind(
  'quartiles-tally.1',
  v.strictObject({
    reached: listOf(Count, PERFECT),
    streak: Count,
    bestStreak: Count,
    playedAt: Time,
  }),
);

const PlaceSchema = v.strictObject({
  mode: v.picklist(['daily', 'theme', 'made', 'unlimited', 'practice']),
  /** The kept board's id. For practice, that of the board that is replayed. */
  id: BoardId,
  setOn: DayNumber,
  chosen: v.boolean(),
});

export type QuartilesSelection = v.InferOutput<typeof PlaceSchema>;
export const quartilesSelections = defineKind('quartiles-place.1', PlaceSchema);

/** The tiles' order and the tray, for the last few boards of each mode. */
export const quartilesDrafts = defineKind(
  'quartiles-draft.1',
  v.array(
    v.strictObject({
      board: Count,
      order: tilePlaces(TILE_COUNT, TILE_COUNT),
      picked: tilePlaces(0, 4),
      pending: textLike(/^[a-z]{0,3}$/),
      touchedAt: Time,
    }),
  ),
);

const CreatorDraftSchema = v.strictObject({
  /** The cuts that were last chosen. They stand as long as the words do. */
  tiles: listOf(Tile, 0, TILE_COUNT),
  words: listOf(v.string(), QUARTILES),
  title: v.string(),
});

/** What was last typed into the creator. */
export type CreatorDraft = v.InferOutput<typeof CreatorDraftSchema>;
export const creatorDraft = defineKind('quartiles-creator.1', CreatorDraftSchema);

export const groupOf = ({ mode, id }: Kept): string =>
  mode === 'daily' ? monthOf(Number(id)) : mode;

export const dailyBoard = (day: number): Kept => ({ mode: 'daily', id: String(day) });

export const savedGamesKey = (board: Kept): string => quartilesGames.key(groupOf(board));

export function readQuartiles(records: Records, target: Target): Game | undefined {
  if ('id' in target) {
    const shelf = quartilesGames.read(records, groupOf(target));
    return shelf && Object.hasOwn(shelf, target.id) ? shelf[target.id] : undefined;
  }
  const table = dealtBoards.read(records, target.mode);
  return table?.round === target.round ? table.game : undefined;
}
