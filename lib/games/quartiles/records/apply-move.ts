import { isSame } from '../../../storage/canonical.ts';
import type { Records } from '../../../storage/store.ts';
import { type Game, isOver, rankOf } from '../rules/game.ts';
import {
  dealtBoards,
  groupOf,
  mergeGames,
  playedEntry,
  quartilesGames,
  readQuartiles,
  recentAfter,
} from './games.ts';
import type { Deal, Move, Progress } from './moves.ts';
import { resultEntry } from './results.ts';
import { tallyEntries } from './tallies.ts';

function afterProgress(records: Records, move: Progress): Records {
  const { board, bonus } = move;
  const saved = readQuartiles(records, board);
  if (saved && !isSame(saved.tiles, move.game.tiles)) return {};
  const merged = saved ? mergeGames(saved, move.game) : move.game;
  const game = saved && isOver(saved) ? saved : merged;

  if ('id' in board) {
    // The result uses this move's day, since an earlier move may have been made with the clock ahead.
    const [first, last] = [game.days?.[0], move.game.days?.[1]];
    const asOfMove: Game = first && last ? { ...game, days: [first, last] } : game;
    return {
      ...quartilesGames.gameEntry(records, groupOf(board), board.id, game),
      ...resultEntry(records, board, { ...asOfMove, bonus }),
    };
  }
  const dealt = dealtBoards.read(records, board.mode);
  if (!dealt || !saved || isSame(saved, game)) return {};
  const [from, to] = [rankOf({ ...saved, bonus }), rankOf({ ...game, bonus })];
  return {
    ...dealtBoards.entry({ ...dealt, game }, board.mode),
    ...(board.mode === 'unlimited' && {
      ...playedEntry(records, game),
      ...tallyEntries(records, { from, to, hasEnded: game.gaveUp }, move),
    }),
  };
}

function afterDeal(records: Records, move: Deal): Records {
  const { mode, round } = move.board;
  const last = dealtBoards.read(records, mode);
  if ((last?.round ?? 0) !== round) return {};
  const next = { round: round + 1, game: move.game };
  if (mode === 'practice') return dealtBoards.entry({ ...next, recent: [] }, mode);

  const recent = recentAfter(last, move.game);
  const rankLeftAt = last && !isOver(last.game) ? rankOf({ ...last.game, bonus: move.bonus }) : 0;
  return {
    ...dealtBoards.entry({ ...next, recent }, mode),
    ...tallyEntries(records, { from: rankLeftAt, to: rankLeftAt, hasEnded: true }, move),
  };
}

/** The records that a move changes. */
export function applyQuartilesMove(records: Records, move: Move): Records {
  return move.action === 'deal' ? afterDeal(records, move) : afterProgress(records, move);
}
