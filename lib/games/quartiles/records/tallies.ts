import * as v from 'valibot';
import { sum } from '../../../daily/counts.ts';
import { mergeRuns, NO_RUN, runAfter } from '../../../daily/run.ts';
import {
  defineTallies,
  firstStreakEntry,
  installFor,
  isPossibleRun,
  RUN_FIELDS,
} from '../../../daily/tallies.ts';
import { isSame } from '../../../storage/canonical.ts';
import { Count, Id, listOf, recordOf, wholeNumber } from '../../../storage/fields.ts';
import { definePlayerData, keptByReset } from '../../../storage/kind.ts';
import { install } from '../../../storage/kinds/install-and-sync.ts';
import { byEntry, greatestCounts, highest } from '../../../storage/merge.ts';
import type { Stamp } from '../../../storage/moves.ts';
import { isEmpty, type Records } from '../../../storage/store.ts';
import { EXPERT, rankOf } from '../rules/game.ts';
import { STORED_RANKS } from './fields.ts';
import { boardOf, dealtBoards, restoreUnlimited } from './games.ts';

/** `reached` counts the boards that got to each rank, so it only grows. */
export const quartilesTallies = defineTallies(
  'quartiles-tally.1',
  v.strictObject({ ...RUN_FIELDS, reached: listOf(Count, STORED_RANKS) }),
  {
    empty: { ...NO_RUN, reached: Array(STORED_RANKS).fill(0) },
    merge: (a, b) => ({ ...mergeRuns(a, b), reached: greatestCounts(a.reached, b.reached) }),
    isPossible: (tally) =>
      isPossibleRun(tally, tally.reached) &&
      tally.reached.every((count, at) => count >= (tally.reached[at + 1] ?? 0)),
    runsIn: (tally) => [tally],
  },
);

/**
 * One tally's count of a board: the tally's number of boards with this one, the board's rank when
 * that tally first counted it, and its rank now.
 */
const BoardCountSchema = v.strictObject({
  boards: Count,
  from: wholeNumber(0, STORED_RANKS),
  rank: wholeNumber(1, STORED_RANKS),
});

/** The tallies that have a board, by install. */
const CountsSchema = recordOf(Id, BoardCountSchema);

type BoardCount = v.InferOutput<typeof BoardCountSchema>;
type Counts = Record<string, BoardCount>;

const mergeCounts = byEntry(highest<BoardCount>(({ rank }) => rank));

/** Which tallies have the Unlimited board. `here` is the one that this device has counted it in. */
export const countedBoard = definePlayerData(
  'quartiles-counted.1',
  v.strictObject({ board: Count, counts: CountsSchema, here: v.optional(Id) }),
  {
    // An import takes this record only if it also takes the board.
    restore(ours, theirs, sides) {
      const own = dealtBoards.read(sides.ours, 'unlimited');
      const other = dealtBoards.read(sides.theirs, 'unlimited');
      const dealt = other && restoreUnlimited(own, other, sides.ours);
      if (!dealt || boardOf(dealt.game) !== theirs.board) return own ? ours : theirs;
      if (ours?.board !== theirs.board) return theirs;
      return { ...ours, counts: mergeCounts(ours.counts, theirs.counts) };
    },
    isPossible: (_, id) => id === '',
    // Two devices must never add to one tally.
    forBackup: ({ board, counts }) => ({ board, counts }),
    afterReset: keptByReset,
  },
);

/**
 * A board that is in several tallies, by `boardOf`. A tally only grows, so the stats leave out all but the best count.
 * A reset keeps these, since the Undo of an earlier release brings back the tallies alone.
 */
export const recounts = definePlayerData('quartiles-recounts.1', CountsSchema, {
  merge: mergeCounts,
  isSynced: true,
  isPossible: (_, id) => /^\d{1,10}$/.test(id),
  afterReset: keptByReset,
});

const reachedIn = (records: Records, id: string): number[] =>
  quartilesTallies.read(records, id)?.reached ?? [];

const standingAt = (reached: readonly number[]): number[] =>
  reached.map((count, at) => count - (reached[at + 1] ?? 0));

const hasBoardAt = (records: Records, id: string, rank: number): boolean =>
  !!standingAt(reachedIn(records, id))[rank - 1];

/** The counts of a board, the best first, less those whose tally has been cleared or is from before it. */
const standingCounts = (records: Records, counts: Counts): [string, BoardCount][] =>
  Object.entries(counts)
    .filter(([id, { boards }]) => boards <= (reachedIn(records, id)[0] ?? 0))
    .sort(([id, one], [otherId, other]) => other.rank - one.rank || (id < otherId ? -1 : 1));

/** How many of an install's boards stand at each rank, less those that another tally has taken further. */
export function boardsOfTally(records: Records, id: string): number[] {
  const outdone = recounts
    .readEach(records)
    .flatMap(([, counts]) => standingCounts(records, counts).slice(1))
    .filter(([other]) => other === id);
  return standingAt(reachedIn(records, id)).map((count, at) =>
    Math.max(0, count - outdone.filter(([, { rank }]) => rank === at + 1).length),
  );
}

/** How many Unlimited boards stand at each rank, in all tallies. */
export function unlimitedBoardsIn(records: Records): number[] {
  const each = quartilesTallies.ids(records).map((id) => boardsOfTally(records, id));
  return Array.from({ length: STORED_RANKS }, (_, at) => sum(each.map((one) => one[at] ?? 0)));
}

/** The boards that had been won when an install took them up, and are no wins of its own. */
export const winsRecountedBy = (records: Records, id: string): number =>
  recounts.readEach(records).filter(([, counts]) => (counts[id]?.from ?? 0) >= EXPERT).length;

export const lossesIn = (standing: readonly number[]): number => sum(standing.slice(0, EXPERT - 1));

type Counted = { board: number; counts: Counts; here?: string };

/** Which tallies have the Unlimited board, which stands at this rank. */
function countedAt(records: Records, rank: number): Counted {
  const game = dealtBoards.read(records, 'unlimited')?.game;
  const board = game ? boardOf(game) : 0;
  if (rank === 0) return { board, counts: {} };
  const counted = countedBoard.read(records);
  if (counted?.board === board) return counted;
  // Earlier releases did not note it. Any tally with a board at that rank gives the same stats.
  const ids = [install.read(records)?.id ?? '', ...quartilesTallies.ids(records)];
  const id =
    ids.find((one) => hasBoardAt(records, one, rank)) ??
    ids.find((one) => reachedIn(records, one)[0] === 0);
  return { board, counts: id ? { [id]: { boards: 1, from: 0, rank } } : {} };
}

/** The install whose count of the Unlimited board is the one in the stats. */
export const holderOf = (records: Records, rank: number): string | undefined =>
  standingCounts(records, countedAt(records, rank).counts)[0]?.[0];

/** The record that tells other devices of a board's counts, if it has several. */
function recountEntry(records: Records, { board, counts }: Counted): Records {
  const known = recounts.read(records, String(board)) ?? {};
  // Another device may have taken the board up without this one having imported it back.
  const isKnown = Object.entries(counts).some(([id, { boards }]) => known[id]?.boards === boards);
  if (!isKnown && Object.keys(counts).length < 2) return {};
  return recounts.entry(mergeCounts(known, counts), String(board));
}

/** The name of the Unlimited streak among the first streaks. */
export const STREAK_NAME = quartilesTallies.prefix;

type RankChange = { from: number; to: number; hasEnded: boolean };

/** Counts the Unlimited board's rise in rank. Expert extends the streak; ending short of it ends it. */
export function tallyEntries(records: Records, change: RankChange, move: Stamp): Records {
  const { to, hasEnded } = change;
  const counted = countedAt(records, change.from);
  const { board, counts, here = '' } = counted;
  // After an import the board may have been counted further, or less far, than this device had played it.
  const from = Math.max(0, ...Object.values(counts).map(({ rank }) => rank)) || change.from;
  const hasWon = from < EXPERT && to >= EXPERT;
  const hasLost = hasEnded && to > 0 && to < EXPERT;
  if (from >= to && !hasLost) return {};

  const standing = new Map(standingCounts(records, counts));
  // A reset gives a device a new install id. After its Undo the board goes on in the tally that has it.
  const id = standing.has(here) ? here : installFor(records, move);
  const asCounter =
    id === here
      ? { ...records, ...install.entry({ counted: id, ...install.read(records), id }) }
      : records;
  const own = standing.get(id);
  const held = own && hasBoardAt(records, id, own.rank) ? own : undefined;
  // Merely leaving a board that another tally has does not count it here.
  const start = from < to ? (held?.rank ?? 0) : to;
  const tallies = quartilesTallies.readAll(records);
  const tallied = quartilesTallies.count(asCounter, move, (tally) => ({
    ...tally,
    ...((hasWon || hasLost) && runAfter(tally, tallies, hasWon, move.at)),
    reached: tally.reached.map((count, index) => count + Number(index >= start && index < to)),
  }));
  if (isEmpty(tallied)) return {};

  const count = { boards: reachedIn(tallied, id)[0] ?? 0, from, ...held, rank: to };
  const after = { board, counts: { ...counts, [id]: count }, here: id };
  // This board is among those short of Expert, unless a reset has cleared its count.
  const isFirstLoss = hasLost && lossesIn(unlimitedBoardsIn(records)) <= Number(standing.size > 0);
  return {
    ...tallied,
    ...install.entry({ id: installFor(records, move), counted: move.id }),
    ...(from < to && { ...countedBoard.entry(after), ...recountEntry(records, after) }),
    ...(isFirstLoss &&
      firstStreakEntry(asCounter, move, STREAK_NAME, mergeRuns(...tallies).streak)),
  };
}

/** The records that count the Unlimited board once, at its rank, when an import has joined two copies of it. */
export function joinedBoardEntries(before: Records, after: Records): Records {
  const [own, joined] = [before, after].map((side) => dealtBoards.read(side, 'unlimited')?.game);
  if (!own || !joined || boardOf(own) !== boardOf(joined)) return {};
  const noted = countedBoard.read(after);
  const shared = noted && !isSame(noted, countedBoard.read(before)) && recountEntry(after, noted);
  const to = rankOf(joined);
  const installed = install.read(after);
  // With no install id yet, the next move counts the rise.
  if (to === rankOf(own) || !installed) return { ...shared };
  const from = holderOf(after, to) ? to : rankOf(own);
  // An import is no move, and has no time: a win that it makes follows the latest game.
  const risen = tallyEntries(after, { from, to, hasEnded: false }, { id: '', at: 0 });
  return { ...shared, ...risen, ...install.entry(installed) };
}
