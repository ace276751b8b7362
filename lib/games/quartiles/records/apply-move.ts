import { yearOf } from '../../../calendar/day.ts';
import { isSame } from '../../../storage/canonical.ts';
import { counting } from '../../../storage/moves/counting.ts';
import type { Deal, Progress, Stamp } from '../../../storage/moves/move.ts';
import type { Records } from '../../../storage/store.ts';
import { NO_RUN, runAfter } from '../../wordle/records/tallies.ts';
import { EXPERT, type Game, isOver, mergeGames, RANKS, rankOf } from '../rules/game.ts';
import { QUARTILES, quartilesOf } from '../rules/puzzle.ts';
import {
  ALL_THEMES,
  dealtBoards,
  groupOf,
  type Kept,
  quartilesGames,
  quartilesResults,
  quartilesTallies,
  readQuartiles,
  themeRanks,
} from './games.ts';
import { withRank } from './results.ts';

/** Unlimited deals no Quartile that was on one of the last 50 boards. */
const RECENT_WORDS = 50 * QUARTILES;

/** The records that raise a kept board's result to what its game has reached. */
export function raising(records: Records, { mode, id }: Kept, game: Game): Records {
  if (mode === 'made' || rankOf(game) === 0) return {};
  if (mode === 'theme') {
    const ranks = { ...themeRanks.read(records, ALL_THEMES) };
    ranks[id] = Math.max(rankOf(game), Object.hasOwn(ranks, id) ? (ranks[id] ?? 0) : 0);
    return themeRanks.entry(ranks, ALL_THEMES);
  }
  const year = yearOf(Number(id));
  return quartilesResults.entry(
    withRank(quartilesResults.read(records, year) ?? '', Number(id), game),
    year,
  );
}

/** Counts an Unlimited board's rise in rank. Expert extends the streak; ending short of it ends it. */
function tallying(
  records: Records,
  from: number,
  to: number,
  hasEnded: boolean,
  move: Stamp,
): Records {
  const hasWon = from < EXPERT && to >= EXPERT;
  const hasLost = hasEnded && to > 0 && to < EXPERT;
  if (from === to && !hasLost) return {};
  return counting(records, move, (id) => {
    const all = quartilesTallies
      .ids(records)
      .flatMap((one) => quartilesTallies.read(records, one) ?? []);
    const own = quartilesTallies.read(records, id) ?? { ...NO_RUN, reached: RANKS.map(() => 0) };
    const reached = own.reached.map(
      (count, index) => count + (index >= from && index < to ? 1 : 0),
    );
    const run = (hasWon || hasLost) && runAfter(own, all, hasWon, move.at);
    return quartilesTallies.entry({ ...own, ...run, reached }, id);
  });
}

function afterProgress(records: Records, move: Progress): Records {
  const { board } = move;
  const saved = readQuartiles(records, board);
  if (saved && (isOver(saved) || !isSame(saved.tiles, move.game.tiles))) return {};
  const game = saved ? mergeGames(saved, move.game) : move.game;
  if (isSame(saved, game)) return {};

  if ('id' in board) {
    const shelf = { ...quartilesGames.read(records, groupOf(board)), [board.id]: game };
    return { ...quartilesGames.entry(shelf, groupOf(board)), ...raising(records, board, game) };
  }
  const table = dealtBoards.read(records, board.mode);
  if (!table || !saved) return {};
  return {
    ...dealtBoards.entry({ ...table, game }, board.mode),
    ...(board.mode === 'unlimited' &&
      tallying(records, rankOf(saved), rankOf(game), game.gaveUp, move)),
  };
}

function afterDeal(records: Records, move: Deal): Records {
  const { mode, round } = move.board;
  const table = dealtBoards.read(records, mode);
  if ((table?.round ?? 0) !== round) return {};
  const recent = [...(table?.recent ?? []), ...quartilesOf(move.game.tiles)].slice(-RECENT_WORDS);
  const isLeft = mode === 'unlimited' && table && !isOver(table.game);
  return {
    ...dealtBoards.entry(
      { round: round + 1, game: move.game, recent: mode === 'unlimited' ? recent : [] },
      mode,
    ),
    ...(isLeft && tallying(records, rankOf(table.game), rankOf(table.game), true, move)),
  };
}

/** The records that a move changes. */
export function applyQuartilesMove(records: Records, move: Progress | Deal): Records {
  return move.action === 'deal' ? afterDeal(records, move) : afterProgress(records, move);
}
