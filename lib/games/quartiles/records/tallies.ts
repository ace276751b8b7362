import * as v from 'valibot';
import {
  defineTallies,
  firstStreakEntry,
  installFor,
  isPossibleRun,
  RUN_FIELDS,
} from '../../../daily/tallies.ts';
import { sum } from '../../../history/counts.ts';
import { mergeRuns, NO_RUN, runAfter } from '../../../history/run.ts';
import { hash } from '../../../random/hash.ts';
import { isSame } from '../../../storage/canonical.ts';
import { Count, Id, listOf, recordOf, wholeNumber } from '../../../storage/fields.ts';
import { definePlayerData, keptByReset } from '../../../storage/kind.ts';
import { byEntry, greatestCounts, highest } from '../../../storage/merge.ts';
import type { Stamp } from '../../../storage/moves.ts';
import { isEmpty, type Records } from '../../../storage/store.ts';
import { EXPERT } from '../rules/game.ts';
import { STORED_RANKS } from './fields.ts';
import { dealtBoards, restoreUnlimited } from './games.ts';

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

/** An install whose tally has a board, and how many boards it had counted with that one. */
const HOLDER_FIELDS = { install: Id, boards: Count };

type Holder = { install: string; boards: number };

/** Which tally has the Unlimited board. After a reset or an import it is not this install's. */
export const countedBoard = definePlayerData(
  'quartiles-counted.1',
  v.strictObject({ board: Count, ...HOLDER_FIELDS }),
  {
    // It comes along only with its board.
    restore(ours, theirs, sides) {
      const own = dealtBoards.read(sides.ours, 'unlimited');
      const other = dealtBoards.read(sides.theirs, 'unlimited');
      const isTaken = other && !isSame(restoreUnlimited(own, other), own);
      return isTaken ? theirs : ours;
    },
    isPossible: (_, id) => id === '',
    afterReset: keptByReset,
  },
);

const ALL_RECOUNTS = 'all';

/**
 * The boards that the install `by` has counted from their start, although another's tally has them too, at
 * `rank`. A tally only grows, so the stats leave that earlier count out. By the move that did it.
 */
export const recounts = definePlayerData(
  'quartiles-recounts.1',
  recordOf(Id, v.strictObject({ ...HOLDER_FIELDS, rank: wholeNumber(1, STORED_RANKS), by: Id })),
  {
    merge: byEntry(highest(({ rank }) => rank)),
    isSynced: true,
    isPossible: (_, id) => id === ALL_RECOUNTS,
    empty: {},
    afterReset: () => ({}),
  },
);

const standingAt = (reached: readonly number[]): number[] =>
  reached.map((count, at) => count - (reached[at + 1] ?? 0));

/**
 * How many of an install's boards stand at each rank, less those that were counted again elsewhere.
 * The tally may have been cleared since, or be from before such a board.
 */
export function boardsOfTally(
  records: Records,
  id: string,
  { reached }: { reached: number[] },
): number[] {
  const [played = 0] = reached;
  const recounted = Object.values(recounts.read(records, ALL_RECOUNTS) ?? {}).filter(
    ({ install, boards }) => install === id && boards <= played,
  );
  return standingAt(reached).map((count, at) =>
    Math.max(0, count - recounted.filter(({ rank }) => rank === at + 1).length),
  );
}

/** How many Unlimited boards stand at each rank, in all tallies. */
export function unlimitedBoardsIn(records: Records): number[] {
  const each = quartilesTallies.readEach(records).map((tally) => boardsOfTally(records, ...tally));
  return Array.from({ length: STORED_RANKS }, (_, at) => sum(each.map((one) => one[at] ?? 0)));
}

/** The boards that an install counted again although they had been won, and are no wins of its own. */
export const winsRecountedBy = (records: Records, id: string): number =>
  Object.values(recounts.read(records, ALL_RECOUNTS) ?? {}).filter(
    ({ by, rank }) => by === id && rank >= EXPERT,
  ).length;

export const lossesIn = (standing: readonly number[]): number => sum(standing.slice(0, EXPERT - 1));

const boardIn = (records: Records): number =>
  hash(dealtBoards.read(records, 'unlimited')?.game.tiles.join() ?? '');

const hasBoardAt = (records: Records, install: string, rank: number): boolean =>
  !!standingAt(quartilesTallies.read(records, install)?.reached ?? [])[rank - 1];

/** The install whose tally has the Unlimited board, which stands at this rank. */
export function holderOf(records: Records, own: string, rank: number): Holder | undefined {
  const counted = countedBoard.read(records);
  if (counted?.board === boardIn(records))
    return { install: counted.install, boards: counted.boards };
  // Earlier releases did not note it. Any tally with a board at that rank gives the same stats.
  const ids = [own, ...quartilesTallies.ids(records)];
  const install =
    ids.find((id) => hasBoardAt(records, id, rank)) ??
    ids.find((id) => quartilesTallies.read(records, id)?.reached[0] === 0);
  return install ? { install, boards: 1 } : undefined;
}

/** The name of the Unlimited streak among the first streaks. */
export const STREAK_NAME = quartilesTallies.prefix;

type RankChange = { from: number; to: number; hasEnded: boolean };

/** Counts the Unlimited board's rise in rank. Expert extends the streak; ending short of it ends it. */
export function tallyEntries(
  records: Records,
  { from, to, hasEnded }: RankChange,
  move: Stamp,
): Records {
  const hasWon = from < EXPERT && to >= EXPERT;
  const hasLost = hasEnded && to > 0 && to < EXPERT;
  if (from === to && !hasLost) return {};
  const own = installFor(records, move);
  const holder = from > 0 ? holderOf(records, own, from) : undefined;
  const isOwn = holder?.install === own && hasBoardAt(records, own, from);
  // Merely leaving a board that another tally has does not count it here.
  const start = isOwn || from === to ? from : 0;
  const tallies = quartilesTallies.readAll(records);
  const counted = quartilesTallies.count(records, move, (tally) => ({
    ...tally,
    ...((hasWon || hasLost) && runAfter(tally, tallies, hasWon, move.at)),
    reached: tally.reached.map((count, index) => count + Number(index >= start && index < to)),
  }));
  if (isEmpty(counted)) return {};

  const [boards = 0] = quartilesTallies.read(counted, own)?.reached ?? [];
  const recounted = { ...recounts.read(records, ALL_RECOUNTS) };
  // This board is among those short of Expert, unless a reset has cleared its count.
  const isFirstLoss = hasLost && lossesIn(unlimitedBoardsIn(records)) <= Number(isOwn);
  return {
    ...counted,
    ...(from < to && countedBoard.entry({ board: boardIn(records), install: own, boards })),
    ...(holder &&
      start < from &&
      recounts.entry(
        { ...recounted, [move.id]: { ...holder, rank: from, by: own } },
        ALL_RECOUNTS,
      )),
    ...(isFirstLoss && firstStreakEntry(records, move, STREAK_NAME, mergeRuns(...tallies).streak)),
  };
}
