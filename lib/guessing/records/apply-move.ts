import { defineMoves, type MoveKind, type Stamp } from '../../storage/moves.ts';
import type { Records } from '../../storage/store.ts';
import { evade } from '../evade.ts';
import { type Game, isOver, isUnderway, lengthOf, newGame, outcomeOf } from '../game.ts';
import { EXTRAS_KEPT, readExtraGame } from './extras.ts';
import { dailyKeysOf, type GuessingKinds } from './kinds.ts';
import { type GameMove, type GuessingMove, moveSchema, type Target } from './moves.ts';
import { resultEntry } from './results.ts';
import { tallyEntries } from './tallies.ts';
import { readUnlimited, type UnlimitedState } from './unlimited.ts';

/** The game after a play, or nothing if the play is too late or was applied before. */
function played(saved: Game | undefined, play: GameMove): Game | undefined {
  const { secret, candidates } = play;
  const game = saved ?? { ...newGame(secret, play.hard), ...(candidates && { candidates }) };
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
  if (guess.length !== lengthOf(game.secret) || game.guesses.includes(guess, row)) return;
  return { ...game, elapsed, hard, guesses: [...game.guesses, guess] };
}

/** Narrows an evasive game's candidates: a guess keeps as many as it can, and Reveal keeps only the secret. */
function settled(game: Game, move: GameMove): Game {
  if (!game.candidates) return game;
  if (move.action !== 'guess') return { ...game, candidates: [game.secret] };
  // A damaged list must not throw here: its move would wait for ever, and stop every page.
  const sound = game.candidates.filter(({ length }) => length === move.guess.length);
  const { candidates } = evade(sound.length > 0 ? sound : [game.secret], move.guess);
  // A word drawn by chance stays while it can, so that Reveal does not favour the start of the alphabet.
  const [secret = game.secret] = candidates.includes(game.secret) ? [] : candidates;
  return { ...game, secret, candidates };
}

/**
 * The records that a move changes in the game that it is meant for, its result included.
 *
 * @param change Gives nothing if the move has no effect.
 */
export function changeGame(
  kinds: GuessingKinds,
  records: Records,
  move: Stamp & { target: Target },
  change: (saved: Game | undefined) => Game | undefined,
): Records {
  const { games, extras, unlimited } = kinds;
  const { target } = move;
  if ('board' in target) {
    const { mode, board } = target;
    const game = change(readExtraGame(kinds, records, mode, board));
    const others = extras.read(records, mode)?.filter((one) => one.board !== board) ?? [];
    return game ? extras.entry([{ board, game }, ...others].slice(0, EXTRAS_KEPT), mode) : {};
  }

  if (target.mode === 'daily') {
    const saved = games.readDaily(records, target.day);
    const game = change(saved);
    if (!game) return {};
    const ending = outcomeOf(game) && { endedOn: saved?.endedOn ?? target.playedOn };
    // The least of these, since the clock may have been ahead when the game was begun.
    const begunOn = Math.min(saved?.begunOn ?? Infinity, target.begunOn, target.playedOn);
    const daily = { ...game, begunOn, ...ending };
    return {
      ...games.dailyEntry(records, target.day, daily),
      ...resultEntry(kinds, records, target.day, daily),
    };
  }

  const { round, game: saved, left, decks } = readUnlimited(kinds, records);
  const game = round === target.round && change(saved);
  if (!game) return {};
  const drawn = !saved && { [lengthOf(game.secret)]: { seed: target.seed, last: game.secret } };
  const isLeftLost = left && !outcomeOf(left.game);
  const hasJustEnded = outcomeOf(game) && !(saved && outcomeOf(saved));
  return {
    ...unlimited.entry({ round, game, decks: { ...decks, ...drawn } }),
    ...tallyEntries(
      kinds,
      records,
      [...(isLeftLost ? [left.game] : []), ...(hasJustEnded ? [game] : [])],
      move,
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
export function applyMove(kinds: GuessingKinds, records: Records, move: GuessingMove): Records {
  if ('target' in move) {
    return changeGame(kinds, records, move, (saved) => {
      const game = played(saved, move);
      return game && settled(game, move);
    });
  }
  const { entry } = kinds.unlimited;
  const state = readUnlimited(kinds, records);
  if (state.round !== move.round) return {};
  if (move.action === 'new') return entry(afterNewGame(state, move.elapsed));
  const { round, left, decks } = state;
  return left ? entry({ round: round + 1, game: left.game, decks }) : {};
}

/** The moves on one set of kinds. */
export const defineGuessingMoves = (
  kinds: GuessingKinds,
  prefix = kinds.prefixOf('move'),
): MoveKind<GuessingMove> =>
  defineMoves(prefix, moveSchema(kinds.fields), {
    apply: (records, move) => applyMove(kinds, records, move),
    keysNeeded: (move) => ('target' in move ? dailyKeysOf(kinds, move.target) : []),
  });
