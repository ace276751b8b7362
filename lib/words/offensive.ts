import coded from '../../data/offensive.json';
import { frontDecode } from './front-coding.ts';

/** Slurs and coarse words, sorted. */
export const offensiveWords = (): string[] => frontDecode(coded);

export const isOffensive = (word: string): boolean => offensiveWords().includes(word);
