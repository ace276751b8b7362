import type { Signal } from '@preact/signals';
import { dayAt } from '../../../calendar/day.ts';
import { type Game, isSolved, outcomeOf } from '../../../guessing/game.ts';
import { readUnlimited } from '../../../guessing/records/games.ts';
import type { Target } from '../../../guessing/records/moves.ts';
import { draw } from '../../../guessing/word-picker.ts';
import type { AppModel } from '../../../models/app.ts';
import { makeMove } from '../../../models/make-move.ts';
import { OWN_KINDS } from '../records/own-kinds.ts';
import { correctedWords, corrections, deals } from '../records/own-records.ts';
import { correctionIn } from '../rules/correction.ts';
import type { OwnWords } from '../rules/own-words.ts';
import type { Wordle } from './play.ts';

/** The board whose word was corrected in mid-game, and whether its guesses could stay. */
export type Correction = { board: string; keptGuesses: boolean };

/** Keeps the game on the board in step with a site's list. Returns a function that stops it. */
export function followOwnWords(
  app: AppModel,
  wordle: Wordle,
  own: OwnWords,
  correction: Signal<Correction | undefined>,
): () => void {
  const { records } = app.recordStore;
  /** Words that look alike on an empty board are drawn at the first guess, so that a visit writes nothing. */
  const isDealtAhead = own.lengths.length > 1 || (own.clues.size > 0 && own.words.length > 1);

  function deal(round: number): void {
    const [deck = { seed: Math.floor(app.random() * 2 ** 32), last: '' }] = Object.values(
      readUnlimited(OWN_KINDS, records.peek()).decks,
    );
    const { seed, last } = draw(own.words, deck);
    makeMove(app, deals, { round, seed, secret: last });
  }

  /** The word that takes the place of a game's, which has left the list. */
  function replacementIn(game: Game): string | undefined {
    const isUnlimited = wordle.slot.peek() === 'unlimited';
    if (isUnlimited) return outcomeOf(game) ? undefined : correctionIn(own.words, game.secret);
    const word = own.wordOn(wordle.day.peek());
    if (!outcomeOf(game)) return word;
    // A loss to a misspelling is put right. A loss to another word stands.
    return word.length === game.secret.length ? correctionIn([word], game.secret) : undefined;
  }

  function correct(game: Game): void {
    const { secret, guesses } = game;
    const [slot, number, today] = [
      wordle.slot.peek(),
      wordle.number.peek(),
      dayAt(app.clock.now()),
    ];
    const to = replacementIn(game);
    if (!to || correctedWords.read(records.peek())?.includes(to)) return;
    const target: Target =
      slot === 'daily'
        ? { mode: slot, day: number, begunOn: today, playedOn: today }
        : slot === 'unlimited'
          ? { mode: slot, round: number, seed: 0 }
          : { mode: slot, board: number };
    makeMove(app, corrections, { target, from: secret, to });
    if (guesses.length > 0)
      correction.value = { board: wordle.id.peek(), keptGuesses: to.length === secret.length };
  }

  // Once for each board and not at each change, or a tab with the old list would correct it back.
  return wordle.id.subscribe(() => {
    const game = wordle.game.peek();
    if (game && !isSolved(game) && !own.words.includes(game.secret)) correct(game);
    if (!game && isDealtAhead && wordle.slot.peek() === 'unlimited') deal(wordle.number.peek());
  });
}
