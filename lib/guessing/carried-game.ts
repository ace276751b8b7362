import type { Day } from '../calendar/day.ts';
import { languageOf } from '../words/languages/index.ts';
import { type LanguageTag, tagOf } from '../words/languages/tags.ts';
import { firstNonLetter } from '../words/languages/typed.ts';
import { type Game, guessesFor, lengthOf, secretsIn } from './game.ts';

/** A finished game of guesses, as it travels with a shared result. */
export type Carried = {
  language: LanguageTag;
  /** Only for a daily. */
  day: Day | undefined;
  clue: string;
  game: Game & { strict: boolean };
};

const BODY = /^([a-z]{2}),(\d{0,7}),([\p{Ll} ]+),([\p{Ll} ]*),(h?)(s?)(r?)(\d{1,2}),(.*)$/su;

export const puzzleOfSecret = (language: LanguageTag, secret: string): string =>
  `${language} ${secret}`;
/** A board knows a daily's secret only from the first guess on. */
export const puzzleOfDay = (language: LanguageTag, day: Day): string => `${language} #${day}`;

export function bodyOf({ language, day, clue, game }: Carried): string {
  const marks = `${game.hard ? 'h' : ''}${game.strict ? 's' : ''}${game.revealed ? 'r' : ''}${game.hints.length}`;
  // A bar would end the body of a code.
  return [
    language,
    day,
    game.secret,
    game.guesses.join(' '),
    marks,
    clue.replaceAll('|', '¦'),
  ].join();
}

/** Nothing unless it is a game that could have been played on so many boards. */
export function carriedIn(body: string, boards: number): Carried | undefined {
  const [, tag, day, secret = '', played = '', hard, strict, revealed, hints, clue = ''] =
    BODY.exec(body) ?? [];
  const language = tagOf(tag);
  const [secrets, guesses] = [secretsIn(secret), played.split(' ').filter(Boolean)];
  if (!language || secrets.length !== boards || guesses.length > guessesFor(boards)) return;
  const isSound = (word: string): boolean =>
    word.length === lengthOf(secret) && !firstNonLetter(languageOf(language), word);
  if (![...secrets, ...guesses].every(isSound)) return;
  return {
    language,
    day: Number(day) || undefined,
    clue,
    game: {
      secret,
      guesses,
      hard: !!hard,
      strict: !!strict,
      revealed: !!revealed,
      hints: Array(Number(hints)).fill(0),
      elapsed: 0,
    },
  };
}
