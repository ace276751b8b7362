import { ENGLISH } from '../../../../languages/english.ts';
import { loadCodedWords } from '../../../../languages/word-lists.ts';
import { frontDecode } from '../../../../words/front-coding.ts';
import type { Words } from '../../../../words/load.ts';

export type CoachWords = {
  /** Words that another Wordle might pick as its answer. */
  likely: readonly string[];
  /** Words that the coach may suggest: ones that a player could know, and no slur. */
  familiar: readonly string[];
};

/** The lists that a game is judged against. One played elsewhere gets the wider list of answers. */
export async function loadCoachWords(length: number, isFromElsewhere: boolean): Promise<Words> {
  const { default: coded }: { default: Record<keyof CoachWords, string> } = await import(
    `../../../../../data/coach/${length}.json`
  );
  const answers = frontDecode(
    isFromElsewhere ? coded.likely : (await loadCodedWords(ENGLISH, length)).answers,
  );
  return { answers, guesses: frontDecode(coded.familiar) };
}
