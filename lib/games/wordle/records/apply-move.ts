import { monthOf } from '../../../calendar/day.ts';
import { isOnTheDay } from '../../../daily/status.ts';
import type { Records } from '../../../storage/store.ts';
import { type Game, isOver, isUnderway, newGame, outcomeOf } from '../rules/game.ts';
import type { UnlimitedState } from './games.ts';
import {
  dailyGames,
  EXTRAS_KEPT,
  extraGames,
  readExtraGame,
  readUnlimited,
  unlimitedState,
} from './games.ts';
import { importedStats, lateLosses } from './imported-stats.ts';
import type { Play, WordleMove } from './moves.ts';
import { dailyResults, resultEntry } from './results.ts';
import { tallyEntries } from './tallies.ts';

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

function afterPlay(records: Records, play: Play): Records {
  const { target } = play;
  if ('board' in target) {
    const { mode, board } = target;
    const game = played(readExtraGame(records, mode, board), play);
    const others = extraGames.read(records, mode)?.filter((one) => one.board !== board) ?? [];
    return game ? extraGames.entry([{ board, game }, ...others].slice(0, EXTRAS_KEPT), mode) : {};
  }

  if (target.mode === 'daily') {
    const saved = dailyGames.readDaily(records, target.day);
    const game = played(saved, play);
    if (!game) return {};
    const ending = outcomeOf(game) && { endedOn: saved?.endedOn ?? target.playedOn };
    // The least of these, since the clock may have been ahead when the game was begun.
    const begunOn = Math.min(saved?.begunOn ?? Infinity, target.begunOn, target.playedOn);
    const daily = { ...game, begunOn, ...ending };
    const isLateLoss =
      outcomeOf(game) === 'lost' &&
      !dailyResults.readDay(records, target.day) &&
      !isOnTheDay(target.day, begunOn, target.playedOn) &&
      importedStats.readEach(records).some(([, { importedOn }]) => importedOn === target.day);
    return {
      ...(isLateLoss && lateLosses.entry(true, String(target.day))),
      ...dailyGames.entryWith(records, monthOf(target.day), target.day, daily),
      ...resultEntry(records, target.day, daily),
    };
  }

  const { round, game: saved, left, decks } = readUnlimited(records);
  const game = round === target.round && played(saved, play);
  if (!game) return {};
  const drawn = !saved && { [game.secret.length]: { seed: target.seed, last: game.secret } };
  const isLeftLost = left && !outcomeOf(left.game);
  const hasJustEnded = outcomeOf(game) && !(saved && outcomeOf(saved));
  return {
    ...unlimitedState.entry({ round, game, decks: { ...decks, ...drawn } }),
    ...tallyEntries(
      records,
      [...(isLeftLost ? [left.game] : []), ...(hasJustEnded ? [game] : [])],
      play,
    ),
  };
}

function afterNewGame(
  { round, game, left, decks }: UnlimitedState,
  elapsed: number,
): UnlimitedState {
  const kept =
    game && isUnderway(game)
      ? { round, game: { ...game, elapsed: Math.max(game.elapsed, elapsed) } }
      : left;
  return { round: round + 1, decks, ...(kept && { left: kept }) };
}

/** The records that a move changes. */
export function applyWordleMove(records: Records, move: WordleMove): Records {
  if ('target' in move) return afterPlay(records, move);
  const state = readUnlimited(records);
  if (state.round !== move.round) return {};
  if (move.action === 'new') return unlimitedState.entry(afterNewGame(state, move.elapsed));
  const { round, left, decks } = state;
  return left ? unlimitedState.entry({ round: round + 1, game: left.game, decks }) : {};
}
