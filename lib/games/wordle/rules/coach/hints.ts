import { knownLetters, type Row } from '../../../../guessing/evaluate.ts';
import { type Game, rowsOf } from '../../../../guessing/game.ts';
import { candidatesAfter } from '../../../../guessing/solver/position.ts';
import type { Words } from '../../../../words/load.ts';

export const HINT_STEPS = ['count', 'letter', 'place', 'meaning'] as const;

/** `row` is the number of guesses made before it. `index` counts from 0. */
export type Hint =
  | { step: 'count'; count: number; row: number }
  | { step: 'letter'; letter: string }
  | { step: 'place'; letter: string; index: number }
  | { step: 'meaning'; text: string };

/** What hints are made from. Some lengths have no `words`, and some words no `meaning` that is fit for a hint. */
export type HintSources = { words: Words | undefined; meaning: string | undefined };

/** The option that leaves the fewest words. */
function mostTelling<T>(options: T[], left: (option: T) => number): T | undefined {
  return options.toSorted((a, b) => left(a) - left(b))[0];
}

/** The first hint after the last one told that has something to say. */
function hintAfter(
  last: Hint | undefined,
  secret: string,
  rows: readonly Row[],
  { words, meaning }: HintSources,
): Hint | undefined {
  // A challenge's word can be any word at all.
  const pool = words?.answers.includes(secret) ? words.answers : (words?.guesses ?? []);
  const candidates = [...new Set([...candidatesAfter(pool, rows), secret])];
  const count = (fits: (word: string) => boolean): number => candidates.filter(fits).length;

  const unseen = [...secret].filter((one) => !knownLetters(rows).has(one));
  const letter = mostTelling(unseen, (one) => count((word) => word.includes(one)));

  const open = [...secret]
    .map((_, at) => at)
    .filter((at) => rows.every((row) => row.evaluations[at] !== 'correct'));
  // Another letter than the last hint's, if there is one.
  const news = open.filter((at) => !(last?.step === 'letter' && last.letter === secret[at]));
  const index = mostTelling(news.length > 0 ? news : open, (at) =>
    count((word) => word[at] === secret[at]),
  );

  const hints: (Hint | false)[] = [
    !!words && { step: 'count', count: candidates.length, row: rows.length },
    !!letter && { step: 'letter', letter },
    index !== undefined && { step: 'place', letter: secret.charAt(index), index },
    !!meaning && { step: 'meaning', text: meaning },
  ];
  return hints.slice(last ? HINT_STEPS.indexOf(last.step) + 1 : 0).find((hint) => !!hint);
}

/**
 * The hints that were taken, and the next if there is one. Each is worked out from the guesses before
 * it, so it never changes. One that would have said nothing is passed over.
 */
export function hintsOf(
  game: Game,
  sources: HintSources,
): { taken: Hint[]; next: Hint | undefined } {
  const rows = rowsOf(game);
  const taken: Hint[] = [];
  for (const row of game.hints) {
    const hint = hintAfter(taken.at(-1), game.secret, rows.slice(0, row), sources);
    if (hint) taken.push(hint);
  }
  return { taken, next: hintAfter(taken.at(-1), game.secret, rows, sources) };
}
