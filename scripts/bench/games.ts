import { hardModeViolation, type Words } from '../../lib/core/index.ts';
import { type Game, guessesFor, rowsOf } from '../../lib/guessing/game.ts';
import { candidatesAfter } from '../../lib/guessing/solver/position.ts';
import type { Played } from '../../lib/guessing/solver/review.ts';
import { pick, seededRandom } from '../../lib/random.ts';

/** A player who mostly guesses a word that fits. One game in four opens with few different letters. */
export function someGames(words: Words, count: number, hard: boolean): Played[] {
  const random = seededRandom('reviews');
  const poor = words.guesses.filter((word) => new Set(word).size <= word.length - 2);
  return Array.from({ length: count }, (_, index) => {
    const secret = pick(words.answers, random);
    const guesses = [pick(index % 4 === 0 && poor.length > 0 ? poor : words.answers, random)];
    while (guesses.length < guessesFor(1) && guesses.at(-1) !== secret) {
      const rows = rowsOf({ secret, guesses });
      const stray = random() < 0.25 ? pick(words.guesses, random) : undefined;
      const isAllowed = stray && !(hard && hardModeViolation(rows, stray));
      guesses.push(isAllowed ? stray : pick(candidatesAfter(words.answers, rows), random));
    }
    return { secret, guesses, hard };
  });
}

/** A player of Quad who guesses a word that fits the first open board. */
export function someQuadGames(words: Words, count: number): Pick<Game, 'secret' | 'guesses'>[] {
  const random = seededRandom('quad reviews');
  return Array.from({ length: count }, () => {
    const secrets = Array.from({ length: 4 }, () => pick(words.answers, random));
    const guesses: string[] = [];
    for (const secret of secrets)
      while (guesses.length < guessesFor(secrets.length) && !guesses.includes(secret))
        guesses.push(pick(candidatesAfter(words.answers, rowsOf({ secret, guesses })), random));
    return { secret: secrets.join(' '), guesses };
  });
}
