import * as v from 'valibot';
import { Count, listOf, textLike } from '../../storage/fields.ts';
import { type Game, isSolved, lengthOf } from '../game.ts';

/** What a version of the records can hold. It stays as it is, whatever the rules become. */
export type WordFields = Record<
  'Word' | 'Secret' | 'HalfTyped' | 'Length',
  v.GenericSchema<string>
> & {
  /** Results and tallies count wins in six steps, the last of which is this many guesses. */
  mostGuesses: number;
  /** Its games hold their candidates, and can have any number of guesses. */
  isEvasive?: boolean;
};

const Word = textLike(/^\p{Ll}{3,12}$/u);

/** For one secret of 3 to 12 letters, of any alphabet. */
export const WIDE_WORD_FIELDS: WordFields = {
  Word,
  Secret: Word,
  HalfTyped: textLike(/^\p{Ll}{0,12}$/u),
  Length: textLike(/^([3-9]|1[0-2])$/),
  mostGuesses: 6,
};

type Fields<T> = { [Name in keyof T]: v.GenericSchema<T[Name]> };

export const gameFields = ({
  Word,
  Secret,
  mostGuesses,
  isEvasive,
}: WordFields): Fields<Omit<Game, 'candidates'>> => ({
  secret: Secret,
  guesses: listOf(Word, 0, isEvasive ? Infinity : mostGuesses),
  hard: v.boolean(),
  revealed: v.boolean(),
  hints: v.array(Count),
  elapsed: Count,
  ...(isEvasive && { candidates: v.array(Word) }),
});

export const isPossibleGame = ({ secret, guesses }: Game): boolean =>
  guesses.every((guess) => guess.length === lengthOf(secret)) &&
  !isSolved({ secret, guesses: guesses.slice(0, -1) });

export const gameSchema = (fields: WordFields): v.GenericSchema<Game> =>
  v.pipe(v.strictObject(gameFields(fields)), v.check<Game>(isPossibleGame));
