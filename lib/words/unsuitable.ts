import coded from '../../data/unsuitable.json';
import { frontDecode, hasCodedWord } from './front-coding.ts';

/** The words that the games never deal, require, hint at or suggest, sorted. A player may type them. */
export const unsuitableWords = (): string[] => frontDecode(coded);

export const isUnsuitable = (word: string): boolean => hasCodedWord(coded, word);
