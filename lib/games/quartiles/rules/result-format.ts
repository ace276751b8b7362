import { BRAND } from '../../../brand.ts';
import type { ResultFormat } from '../../../sharing/results/result.ts';
import { NUMBER, NUMBER_SIGN, numberIn } from '../../../sharing/results/text.ts';
import { EXPERT, RANK_SCORES } from './game.ts';
import { QUARTILES } from './puzzle.ts';

export const WINNING_POINTS = RANK_SCORES[EXPERT - 1] ?? 0;
export const HINT_COST = 10;

const DAILY = new RegExp(`^\\S+ ${NUMBER_SIGN}(?<number>${NUMBER})(?<practice> \\()?`);

/** The lines after the title, in any language: the rank and points, then the counts of words and hints. */
const SCORE =
  /\s\p{L}+, (?<points>\d{1,3}) \p{L}+\s[^/]{0,60}?(?<found>\d+)\/(?<all>\d+) \p{L}+(?: \+\d+ \p{L}+)?(?<hints>, \d+ \p{L})?/u;

/** A day's results have only the rank of a board that was played on another device. These ranks are wins. */
const WINNING_RANK = /^.*\n(?:Expert[eo]?|Esperto|Mestre|Perfe\p{L}+|Parfait)$/mu;

export const quartilesGrid = (found: number): string[] => [
  'c'.repeat(found).padEnd(QUARTILES, 'a'),
];

export const quartilesFormat: ResultFormat = {
  game: 'quartiles',
  names: [BRAND.games.quartiles],
  read(text, { isSigned }) {
    const { number, practice } = DAILY.exec(text)?.groups ?? {};
    if (!number && !isSigned) return;
    const { points, found, all, hints } = SCORE.exec(text)?.groups ?? {};
    if (!points && !WINNING_RANK.test(text)) return isSigned && number ? 'unreadable' : undefined;
    const squares = /[🟦⬜]{5}/u.exec(text)?.[0];
    return {
      source: 'tilebreak',
      game: 'quartiles',
      language: 'en',
      mode: number ? (practice ? 'practice' : 'daily') : 'other',
      number: number ? numberIn(number) : null,
      won: !points || Number(points) >= WINNING_POINTS || found === all,
      guesses: null,
      points: points ? Number(points) : WINNING_POINTS,
      hard: false,
      hinted: !!hints,
      grid: squares ? quartilesGrid(squares.split('🟦').length - 1) : [],
    };
  },
  scoreOf: ({ points, hinted }) => Math.max(0, (points ?? 0) - Number(hinted) * HINT_COST),
  isHighBest: true,
};
