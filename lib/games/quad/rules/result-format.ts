import { BRAND } from '../../../brand.ts';
import { guessesFor } from '../../../guessing/game.ts';
import { readFirstLine, scoringOf } from '../../../guessing/result-format.ts';
import type { ResultFormat } from '../../../sharing/results/result.ts';
import { BOARDS } from './word-source.ts';

/** The guess that solved each board, or X, two by two. */
export const quadGrid = (marks: readonly string[]): string[] =>
  marks.length === BOARDS ? [marks.slice(0, 2).join(''), marks.slice(2).join('')] : [];

export const quadFormat: ResultFormat = {
  game: 'quad',
  names: [BRAND.games.quad],
  read(text, signature) {
    const line = readFirstLine(text, signature, guessesFor(BOARDS));
    if (typeof line !== 'object') return line;
    const marks = [...text.matchAll(/(\d)\u20e3|❌/g)].map(([, digit = 'X']) => digit);
    return { ...line, game: 'quad', grid: quadGrid(marks.slice(0, BOARDS)) };
  },
  ...scoringOf(guessesFor(BOARDS)),
};
