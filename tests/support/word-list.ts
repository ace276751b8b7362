import { ENGLISH } from '../../lib/words/languages/english.ts';
import { loadCodedWords } from '../../lib/words/word-lists.ts';

const { guesses } = await loadCodedWords(ENGLISH, 5);

/** Whether a built file holds the English five-letter guesses. */
export const isWordList = (text) => text.includes(guesses.slice(0, 60));
