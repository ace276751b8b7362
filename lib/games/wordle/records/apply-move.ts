import type { Day } from '../../../calendar/day.ts';
import { monthOf, yearOf } from '../../../calendar/day.ts';
import { counting } from '../../../storage/moves/counting.ts';
import type { Play, Stamp, WordleMove } from '../../../storage/moves/move.ts';
import { dailyResults, tallies } from '../../../storage/records/history.ts';
import type { Records } from '../../../storage/store.ts';
import { type Game, isOver, isUnderway, newGame, outcomeOf } from '../rules/game.ts';
import {
  dailyGames,
  extraGames,
  readDailyGame,
  readUnlimited,
  type Table,
  unlimitedState,
} from './games.ts';
import { type DailyGame, withResult } from './results.ts';
import { EMPTY_TALLY, withGame } from './tallies.ts';

const EXTRAS_KEPT = 20;

/** The game after a play, or nothing if the play is too late or was applied before. */
function played(saved: Game | undefined, play: Play): Game | undefined {
  const game = saved ?? newGame(play.secret, play.hard);
  if (isOver(game)) return;
  const elapsed = Math.max(game.elapsed, play.elapsed);
  if (play.action === 'reveal') {
    return game.revealed ? undefined : { ...game, elapsed, revealed: true };
  }
  if (play.action === 'hint') {
    const hints = [...game.hints, game.guesses.length];
    return play.step === game.hints.length ? { ...game, elapsed, hints } : undefined;
  }
  const { guess, row } = play;
  const hard = play.hard && (game.hard || game.guesses.length === 0);
  // Another page's guess may have taken the row, and pushed this one further down.
  if (guess.length !== game.secret.length || game.guesses.includes(guess, row)) return;
  return { ...game, elapsed, hard, guesses: [...game.guesses, guess] };
}

/** The records that save a daily game and its result. */
function savingDaily(records: Records, day: Day, game: DailyGame): Records {
  const month = { ...dailyGames.read(records, monthOf(day)), [day]: game };
  const year = dailyResults.read(records, yearOf(day)) ?? '';
  return {
    ...dailyGames.entry(month, monthOf(day)),
    ...(outcomeOf(game) && dailyResults.entry(withResult(year, day, game), yearOf(day))),
  };
}

function tallying(records: Records, games: Game[], move: Stamp): Records {
  if (games.length === 0) return {};
  return counting(records, move, (id) => {
    const rows = { ...tallies.read(records, id) };
    for (const game of games) {
      const { length } = game.secret;
      const others = tallies
        .ids(records)
        .flatMap((one) => tallies.read(records, one)?.[length] ?? []);
      rows[length] = withGame(rows[length] ?? EMPTY_TALLY, others, game, move.at);
    }
    return tallies.entry(rows, id);
  });
}

function afterPlay(records: Records, play: Play): Records {
  const { target } = play;
  if ('board' in target) {
    const { mode, board } = target;
    const saved = extraGames.read(records, mode) ?? [];
    const game = played(saved.find((one) => one.board === board)?.game, play);
    const others = saved.filter((one) => one.board !== board);
    return game ? extraGames.entry([{ board, game }, ...others].slice(0, EXTRAS_KEPT), mode) : {};
  }

  if (target.mode === 'daily') {
    const saved = readDailyGame(records, target.day);
    const game = played(saved, play);
    if (!game) return {};
    const ending = outcomeOf(game) && { endedOn: saved?.endedOn ?? target.playedOn };
    const begunOn = saved?.begunOn ?? target.begunOn;
    return savingDaily(records, target.day, { ...game, begunOn, ...ending });
  }

  const { round, game: saved, left, decks } = readUnlimited(records);
  const game = round === target.round && played(saved, play);
  if (!game) return {};
  const drawn = !saved && { [game.secret.length]: { seed: target.seed, last: game.secret } };
  const isLeftLost = left && !outcomeOf(left.game);
  const hasJustEnded = outcomeOf(game) && !(saved && outcomeOf(saved));
  return {
    ...unlimitedState.entry({ round, game, decks: { ...decks, ...drawn } }),
    ...tallying(
      records,
      [...(isLeftLost ? [left.game] : []), ...(hasJustEnded ? [game] : [])],
      play,
    ),
  };
}

function afterNewGame({ round, game, left, decks }: Table, elapsed: number): Table {
  const kept =
    game && isUnderway(game)
      ? { round, game: { ...game, elapsed: Math.max(game.elapsed, elapsed) } }
      : left;
  return { round: round + 1, decks, ...(kept && { left: kept }) };
}

/** The records that a move changes. */
export function applyWordleMove(records: Records, move: WordleMove): Records {
  if ('target' in move) return afterPlay(records, move);
  const table = readUnlimited(records);
  if (table.round !== move.round) return {};
  if (move.action === 'new') return unlimitedState.entry(afterNewGame(table, move.elapsed));
  const { round, left, decks } = table;
  return left ? unlimitedState.entry({ round: round + 1, game: left.game, decks }) : {};
}
