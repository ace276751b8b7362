import { knownLetters } from '../../../../guessing/evaluate.ts';
import { candidatesAfter } from '../../../../guessing/solver/position.ts';
import type { Words } from '../../../../words/load.ts';
import { type Game, rowsOf } from '../game.ts';

const HINT_STEPS = ['count', 'letter', 'place', 'meaning'] as const;

/** A letter or a place is missing if the player knew them all. `index` counts from 0. */
export type Hint =
  | { step: 'count'; count: number }
  | { step: 'letter'; letter: string | undefined }
  | { step: 'place'; index: number | undefined }
  | { step: 'meaning' };

/** The option that leaves the fewest words. */
function mostTelling<T>(options: T[], left: (option: T) => number): T | undefined {
  return options.toSorted((a, b) => left(a) - left(b))[0];
}

/** A hint that was taken. It is worked out from the guesses before it, so it never changes. */
export function hintOf(game: Game, step: number, words: Words): Hint {
  const { secret } = game;
  const rows = rowsOf(game).slice(0, game.hints[step]);
  // A challenge's word can be any word at all.
  const pool = words.answers.includes(secret) ? words.answers : words.guesses;
  const candidates = [...new Set([...candidatesAfter(pool, rows), secret])];
  const count = (fits: (word: string) => boolean): number => candidates.filter(fits).length;

  switch (HINT_STEPS[step]) {
    case 'count':
      return { step: 'count', count: candidates.length };
    case 'letter': {
      const unseen = [...secret].filter((letter) => !knownLetters(rows).has(letter));
      return {
        step: 'letter',
        letter: mostTelling(unseen, (letter) => count((word) => word.includes(letter))),
      };
    }
    case 'place': {
      const open = [...secret]
        .map((_, index) => index)
        .filter((index) => rows.every((row) => row.evaluations[index] !== 'correct'));
      // Another letter than the last hint's, if there is one.
      const told = hintOf(game, step - 1, words);
      const news = open.filter((index) => !('letter' in told && told.letter === secret[index]));
      const index = mostTelling(news.length > 0 ? news : open, (at) =>
        count((word) => word[at] === secret[at]),
      );
      return { step: 'place', index };
    }
    default:
      return { step: 'meaning' };
  }
}
