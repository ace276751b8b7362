import { frontDecode, hasCodedWord } from '../words/front-coding.ts';
import { ENGLISH } from '../words/languages/english.ts';
import type { Language } from '../words/languages/language.ts';
import type { Words } from '../words/load.ts';
import { unsuitableWords } from '../words/unsuitable.ts';
import { loadCodedUnsuitable, loadCodedWords } from '../words/word-lists.ts';
import { lengthOf, secretsIn } from './game.ts';

/** None of them holds an unsuitable word, and each holds all of the game's own secrets. */
export type CoachLists = {
  /** Words that the coach may suggest. */
  familiar: readonly string[];
  /** Words that another game of this kind might pick as its answer. */
  likely: readonly string[];
  /** Those with their plurals and other forms. */
  known: readonly string[];
};

export type CoachWords = Words & {
  /** The answer is off the usual list, so the whole game is judged against a wider one. */
  isWidened: boolean;
};

/** `everDealt` is the secrets and those that were taken out of them. English has taken none out. */
type CodedLists = Record<keyof CoachLists, string> & { everDealt?: string };

async function loadCodedLists({ tag }: Language, length: number): Promise<CodedLists> {
  const file: { default: CodedLists } = await (tag === 'en'
    ? import(`../../data/coach/${length}.json`)
    : import(`../../data/languages/${tag}/coach.json`));
  return file.default;
}

const loadUnsuitable = async ({ tag }: Language): Promise<Set<string>> =>
  new Set(tag === 'en' ? unsuitableWords() : frontDecode(await loadCodedUnsuitable(tag)));

/** The lists that a game is judged against: the narrowest that has all of its answers. */
export async function loadCoachWords(
  secret: string,
  isFromElsewhere: boolean,
  language: Language = ENGLISH,
): Promise<CoachWords> {
  const [own, coach, unsuitable] = await Promise.all([
    loadCodedWords(language, lengthOf(secret)),
    loadCodedLists(language, lengthOf(secret)),
    loadUnsuitable(language),
  ]);
  const { likely, known, everDealt } = coach;
  const usual = isFromElsewhere ? [likely] : [own.answers, everDealt ?? own.answers];
  const list =
    [...usual, likely, known, own.guesses].find((one) =>
      secretsIn(secret).every((word) => hasCodedWord(one, word)),
    ) ?? known;
  const answers = frontDecode(list).filter((word) => !unsuitable.has(word));
  const familiar = frontDecode(coach.familiar);
  return {
    answers,
    // A published day may have a word that is no longer a secret, and the coach has to be able to play it.
    guesses: list === everDealt ? [...new Set([...familiar, ...answers])].sort() : familiar,
    isWidened: !usual.includes(list),
  };
}
