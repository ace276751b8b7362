import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { dayAt } from '../../../calendar/day.ts';
import { type Game, isPlayed, isSolved, outcomeOf } from '../../../guessing/game.ts';
import type { Play } from '../../../guessing/model/play.ts';
import type { GuessingMove, Target } from '../../../guessing/records/moves.ts';
import { readUnlimited } from '../../../guessing/records/unlimited.ts';
import { draw, newDeck } from '../../../guessing/word-picker.ts';
import type { AppModel } from '../../../models/app.ts';
import { makeMove } from '../../../models/make-move.ts';
import type { MoveKind } from '../../../storage/moves.ts';
import type { WordleKinds } from '../records/kinds.ts';
import { gamesOn, kindsOfList } from '../records/list-games.ts';
import { corrections, deals, newestRevision, ownMoves } from '../records/own-records.ts';
import { corrected, correctionAmong } from '../rules/correction.ts';
import type { OwnWords } from '../rules/own-words.ts';

/** What became of the guesses when the word on the board took the place of another. */
type WordChange = 'guesses-kept' | 'started-again';

/** A site's own words, with where the games on them are kept. */
export type OwnList = OwnWords & {
  kinds: WordleKinds;
  moves: MoveKind<GuessingMove>;
  /** Keeps the game on the board in step with the list, until it is disposed of. */
  follow(app: AppModel, wordle: Play): ListFollower;
};

export type ListFollower = { change: ReadonlySignal<WordChange | undefined>; dispose(): void };

function followList(app: AppModel, wordle: Play, list: OwnWords): ListFollower {
  const { records } = app.recordStore;
  /** Words that look alike on an empty board are drawn at the first guess, so that a visit writes nothing. */
  const isDealtAhead = list.lengths.length > 1 || (list.clues.size > 0 && list.words.length > 1);
  const lastCorrected = signal<{ board: string; change: WordChange }>();
  let isFollowing = true;
  const newest = (): number => newestRevision.read(records.peek()) ?? 0;
  if (list.revision > newest()) app.recordStore.save(newestRevision.entry(list.revision));

  function deal(round: number): void {
    const [deck = newDeck(app.random)] = Object.values(
      readUnlimited(wordle.kinds, records.peek()).decks,
    );
    const { seed, last } = draw(list.words, deck);
    makeMove(app, deals, { round, seed, secret: last });
  }

  async function correct(game: Game, words: string[], target: Target): Promise<void> {
    // An older version's word is no correction of a newer one's, however much it looks like one.
    if (list.revision < newest()) return;
    const { secret, guesses } = game;
    const board = wordle.id.peek();
    const to = await app.loader.load(() => correctionAmong(wordle.language, words, secret));
    if (!to || !isFollowing || !corrected(game, to)) return;
    makeMove(app, corrections, { target, from: secret, to });
    const change = to.length === secret.length ? 'guesses-kept' : 'started-again';
    if (guesses.length > 0) lastCorrected.value = { board, change };
  }

  const isUnlisted = (game: Game | undefined): game is Game =>
    !!game && !isSolved(game) && !list.words.includes(game.secret);

  function checkDaily(day: number): void {
    const [games, word] = [gamesOn(records.peek(), day), list.wordOn(day)];
    const [game] = games;
    if (!list.schedule.has(day) || games.some(({ secret }) => secret === word)) return;
    const today = dayAt(app.clock.now());
    if (isUnlisted(game))
      correct(game, [word], { mode: 'daily', day, begunOn: today, playedOn: today });
  }

  function checkUnlimited(round: number): void {
    const game = wordle.game.peek();
    if (game ? isUnlisted(game) && !isPlayed(game) : isDealtAhead) deal(round);
    else if (isUnlisted(game) && !outcomeOf(game))
      correct(game, list.words, { mode: 'unlimited', round, seed: 0 });
  }

  // Once for each board and not at each change, or two tabs with different lists would deal in turn.
  const stop = wordle.id.subscribe(() => {
    if (wordle.slot.peek() === 'daily') checkDaily(wordle.number.peek());
    if (wordle.slot.peek() === 'unlimited') checkUnlimited(wordle.number.peek());
  });

  return {
    change: computed(() => {
      if (lastCorrected.value?.board === wordle.id.value) return lastCorrected.value.change;
      const games = wordle.slot.value === 'daily' ? gamesOn(records.value, wordle.day.value) : [];
      const shown = wordle.game.value;
      if (!games[0]?.guesses[0] || games.some(({ secret }) => secret === shown?.secret)) return;
      return shown ? 'guesses-kept' : 'started-again';
    }),
    dispose() {
      isFollowing = false;
      stop();
    },
  };
}

export const ownListOf = (list: OwnWords): OwnList => ({
  ...list,
  kinds: kindsOfList({
    wordOn: (day) => (list.schedule.has(day) ? list.wordOn(day) : undefined),
    has: (word) => list.words.includes(word),
  }),
  moves: ownMoves,
  follow: (app, wordle) => followList(app, wordle, list),
});
