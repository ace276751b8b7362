import { WORD_LENGTHS } from '../../../lib/games/wordle/rules/game.ts';

export const LENGTHS = WORD_LENGTHS.map((length) => [length, String(length)] as const);
