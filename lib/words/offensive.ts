import coded from '../../data/offensive.json';
import { hasCodedWord } from './front-coding.ts';

/** Whether a word is a slur or so coarse that no author may put it in a puzzle. */
export const isOffensive = (word: string): boolean => hasCodedWord(coded, word);
