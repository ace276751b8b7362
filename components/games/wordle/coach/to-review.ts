import type { Wordle } from '../../../../lib/games/wordle/model/play.ts';
import type { Played } from '../../../../lib/guessing/solver/review.ts';
import type { Language } from '../../../../lib/words/languages/language.ts';

export type ToReview = {
  language: Language;
  own?: Wordle['options']['own'];
  game: Played & { revealed?: boolean };
  isFromElsewhere: boolean;
  /** Practice and challenges count in no stats, so their scores stay out of the trend. */
  isUncounted?: boolean;
};

export const boardToReview = (wordle: Wordle, game: ToReview['game']): ToReview => ({
  language: wordle.language,
  own: wordle.options.own,
  game: { ...game, strict: wordle.wasStrict.value },
  isFromElsewhere: !!wordle.options.own,
  isUncounted: wordle.slot.value !== wordle.mode.value,
});
