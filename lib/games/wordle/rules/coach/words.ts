import { ENGLISH } from '../../../../languages/english.ts';
import { loadCodedWords } from '../../../../languages/word-lists.ts';
import { frontDecode, hasCodedWord } from '../../../../words/front-coding.ts';
import type { Words } from '../../../../words/load.ts';
import { unsuitableWords } from '../../../../words/unsuitable.ts';

/** None of them holds an unsuitable word, and each holds all of the game's own secrets. */
export type CoachLists = {
  /** Words that the coach may suggest. */
  familiar: readonly string[];
  /** Words that another Wordle might pick as its answer. */
  likely: readonly string[];
  /** Those with their plurals and other forms. */
  known: readonly string[];
};

export type CoachWords = Words & {
  /** The answer is off the usual list, so the whole game is judged against a wider one. */
  isWidened: boolean;
};

/** The lists that a game is judged against: the narrowest that has its answer. */
export async function loadCoachWords(
  secret: string,
  isFromElsewhere: boolean,
): Promise<CoachWords> {
  const [{ default: coach }, own]: [
    { default: Record<keyof CoachLists, string> },
    Record<keyof Words, string>,
  ] = await Promise.all([
    import(`../../../../../data/coach/${secret.length}.json`),
    loadCodedWords(ENGLISH, secret.length),
  ]);
  const usual = isFromElsewhere ? coach.likely : own.answers;
  const list =
    [usual, coach.likely, coach.known, own.guesses].find((one) => hasCodedWord(one, secret)) ??
    coach.known;
  const unsuitable = new Set(unsuitableWords());
  return {
    answers: frontDecode(list).filter((word) => !unsuitable.has(word)),
    guesses: frontDecode(coach.familiar),
    isWidened: list !== usual,
  };
}
