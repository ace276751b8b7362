import * as v from 'valibot';
import { mergeRuns, NO_RUN, type Run, runAfter } from '../../daily/run.ts';
import {
  defineTallies,
  firstStreakEntry,
  isPossibleRun,
  RUN_FIELDS,
  type TalliesKind,
} from '../../daily/tallies.ts';
import { Count, recordOf } from '../../storage/fields.ts';
import { byEntry, greatestCounts } from '../../storage/merge.ts';
import type { Stamp } from '../../storage/moves.ts';
import type { Records } from '../../storage/store.ts';
import { type Game, lengthOf, outcomeOf, secondsOf } from '../game.ts';
import type { WordFields } from './fields.ts';
import { fastest } from './results.ts';
import { noWins, placeOfWin, Wins } from './wins.ts';

const RowSchema = v.strictObject({
  ...RUN_FIELDS,
  wins: Wins,
  losses: Count,
  /** 0 until the first win. */
  bestSeconds: Count,
});

/** One install's Unlimited games at one word length. */
type Row = v.InferOutput<typeof RowSchema>;

const EMPTY_ROW: Row = { ...NO_RUN, wins: noWins(), losses: 0, bestSeconds: 0 };

/** By word length. */
type TallyRows = Record<string, Row>;

export type GuessingTallies = TalliesKind<TallyRows>;

export const defineGuessingTallies = (prefix: string, fields: WordFields): GuessingTallies =>
  defineTallies(prefix, recordOf(fields.Length, RowSchema), {
    empty: {},
    salvage: 'entries',
    runsIn: Object.values,
    merge: byEntry((a, b) => ({
      ...mergeRuns(a, b),
      wins: greatestCounts(a.wins, b.wins),
      losses: Math.max(a.losses, b.losses),
      bestSeconds: fastest(a.bestSeconds, b.bestSeconds),
    })),
    isPossible: (rows) =>
      Object.values(rows).every((row) => isPossibleRun(row, [...row.wins, row.losses])),
  });

/** Each tally and each word length has a streak of its own. */
export const streakName = ({ prefix }: GuessingTallies, length: number | string): string =>
  `${prefix} ${length}`;

type TallyKinds = { fields: WordFields; tallies: GuessingTallies; older?: TallyKinds };

/** Every install's row for one word length. */
export const readTallyRows = (kinds: TallyKinds, records: Records, length: number): Row[] => [
  ...(kinds.older ? readTallyRows(kinds.older, records, length) : []),
  ...kinds.tallies.readAll(records).flatMap((rows) => rows[length] ?? []),
];

/** A game that was left unfinished is a loss. */
function withGame(
  fields: WordFields,
  row: Row,
  others: readonly Run[],
  game: Game,
  now: number,
): Row {
  const hasWon = outcomeOf(game) === 'won';
  const counted = { ...row, ...runAfter(row, others, hasWon, now) };
  if (!hasWon) return { ...counted, losses: row.losses + 1 };
  return {
    ...counted,
    wins: row.wins.map(
      (count, index) => count + (index === placeOfWin(fields, game.guesses.length) ? 1 : 0),
    ),
    bestSeconds: fastest(row.bestSeconds, secondsOf(game)),
  };
}

/** The records that count the games that a move has ended. */
export function tallyEntries(
  kinds: TallyKinds,
  records: Records,
  games: Game[],
  move: Stamp,
): Records {
  if (games.length === 0) return {};
  const isLost = (game: Game): boolean => outcomeOf(game) !== 'won';
  const counted = kinds.tallies.count(records, move, (own) => {
    const rows = { ...own };
    for (const game of games) {
      const length = lengthOf(game.secret);
      const others = readTallyRows(kinds, records, length);
      rows[length] = withGame(kinds.fields, rows[length] ?? EMPTY_ROW, others, game, move.at);
    }
    return rows;
  });
  const lostLengths = games.filter(isLost).map(({ secret }) => lengthOf(secret));
  for (const length of lostLengths) {
    const rows = readTallyRows(kinds, records, length);
    if (rows.some(({ losses }) => losses > 0)) continue;
    const [name, { streak }] = [streakName(kinds.tallies, length), mergeRuns(...rows)];
    Object.assign(counted, firstStreakEntry({ ...records, ...counted }, move, name, streak));
  }
  return counted;
}
