import { WORD_LENGTHS } from '../../lib/wordle/game.ts';

export const LENGTHS = WORD_LENGTHS.map((length) => [length, String(length)] as const);
