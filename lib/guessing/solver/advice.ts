import type { Steps } from '../../steps.ts';
import type { Words } from '../../words/load.ts';
import type { Row } from '../evaluate.ts';
import type { Difficulty } from '../game.ts';
import { MOST_SEARCHED, otherGuesses, PLANNED_ROWS, topRated, weigh } from './position.ts';
import type { RatedGuess, Search } from './search.ts';

/** One more than a review shows, since the player's own guess may be among them. */
const SUGGESTIONS = 4;

export type Advice = {
  search: Search;
  best: RatedGuess;
  /** Good familiar guesses, the best first. They are worked out when asked for. */
  suggestions(): Steps<RatedGuess[]>;
};

/** What the coach makes of a position. The familiar words are `words.guesses`. */
export function* adviceOn(
  words: Words,
  candidates: readonly string[],
  rows: readonly Row[],
  difficulty: Difficulty,
): Steps<Advice> {
  yield;
  const search = weigh(words, candidates, rows, difficulty);
  yield;
  const familiar = new Set(words.guesses);
  const isLastRow = rows.length === PLANNED_ROWS - 1;
  const fitting = candidates.filter((word) => familiar.has(word));
  const others = isLastRow ? [] : otherGuesses(words.guesses, candidates, rows, difficulty);
  const choices = fitting.length + others.length > 0 ? [...fitting, ...others] : candidates;

  if (candidates.length > MOST_SEARCHED) {
    const rated = yield* topRated(candidates, choices, SUGGESTIONS);
    return {
      search,
      best: rated[0] ?? (yield* search.best()),
      *suggestions() {
        yield;
        return rated;
      },
    };
  }

  const best = yield* search.best();
  return {
    search,
    best,
    *suggestions() {
      const rated = choices.includes(best.guess) ? [best] : [];
      for (const { guess } of yield* topRated(candidates, choices, SUGGESTIONS))
        if (guess !== best.guess) rated.push({ guess, total: yield* search.totalAfter(guess) });
      return rated.sort((a, b) => a.total - b.total);
    },
  };
}
