import type { Wordle } from '../../../../lib/games/wordle/model/play.ts';
import type { Played } from '../../../../lib/guessing/solver/review.ts';
import { gamesOnPuzzle } from '../../../../lib/models/shared-games.ts';
import type { Language } from '../../../../lib/words/languages/language.ts';
import type { App } from '../../../app/context.ts';

export type ToReview = {
  language: Language;
  own?: Wordle['options']['own'];
  game: Played & { revealed?: boolean };
  isFromElsewhere: boolean;
  /** Practice and challenges count in no stats, so their scores stay out of the trend. */
  isUncounted?: boolean;
};

/** A friend's result opens as a challenge, but its word was dealt as any other game's. */
function isSharedByFriend({ recordStore, screen }: App): boolean {
  const puzzle = screen.value?.shareable?.value?.puzzle ?? '';
  return gamesOnPuzzle(recordStore, 'wordle', [puzzle]).some(({ state }) => state !== 'own');
}

export const boardToReview = (app: App, wordle: Wordle, game: ToReview['game']): ToReview => ({
  language: wordle.language,
  own: wordle.options.own,
  game: { ...game, strict: wordle.wasStrict.value },
  isFromElsewhere: !!wordle.options.own || (!!wordle.challenge.value && !isSharedByFriend(app)),
  isUncounted: wordle.slot.value !== wordle.mode.value,
});
