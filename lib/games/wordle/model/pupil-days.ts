import { outcomeOf } from '../../../guessing/game.ts';
import type { PupilDay } from '../../../sharing/class/pupil-code.ts';
import type { Records } from '../../../storage/store.ts';
import { ENGLISH_KINDS } from '../records/kinds.ts';
import { gamesOn } from '../records/list-games.ts';

/** The dailies of a site's list that the player has finished, in order. */
export const pupilDaysIn = (records: Records): PupilDay[] =>
  [...ENGLISH_KINDS.results.readDays(records).keys()]
    .sort((a, b) => a - b)
    .flatMap((day) => {
      const game = gamesOn(records, day).find(outcomeOf);
      if (!game) return [];
      const guesses = outcomeOf(game) === 'won' ? game.guesses.length : 0;
      return { day, word: game.secret, guesses, hinted: game.hints.length > 0 };
    });
