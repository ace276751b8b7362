import { BRAND } from '../../../brand.ts';
import { guessesFor, WORD_LENGTH } from '../../../guessing/game.ts';
import { type FirstLine, readFirstLine, scoringOf } from '../../../guessing/result-format.ts';
import { type ResultFormat, TIMES_NUMBER_OF_DAY_ZERO } from '../../../sharing/results/result.ts';
import { NUMBER, numberIn, squaresIn } from '../../../sharing/results/text.ts';

const MOST_GUESSES = guessesFor(1);

/** The Times has put an emoji before the score on special days. */
const OF_THE_TIMES = new RegExp(
  `^Wordle (?<sign>#)?(?<number>${NUMBER})\\s(?:\\p{Extended_Pictographic} )?(?<count>[1-6Xx])/6(?!\\d)(?<star>\\*)?`,
  'u',
);

function readTimes(text: string): FirstLine | undefined {
  const { sign, number, count = '', star } = OF_THE_TIMES.exec(text)?.groups ?? {};
  // People type a # before the Times' numbers too, which are years ahead of ours.
  if (!number || (sign && numberIn(number) <= TIMES_NUMBER_OF_DAY_ZERO)) return;
  const guesses = Number(count) || null;
  return {
    source: 'times',
    language: 'en',
    mode: 'daily',
    number: numberIn(number),
    won: guesses !== null,
    guesses,
    points: null,
    hard: !!star,
    hinted: false,
  };
}

/** Empty unless it agrees with the score. Players pick their own colours, so the grid itself says which is which. */
function gridIn(text: string, { guesses }: FirstLine): string[] {
  const lines = squaresIn(text);
  const count = guesses ?? MOST_GUESSES;
  const [only = []] = lines;
  const width = only.length / count;
  // Some chats copy a grid as one line.
  const rows =
    lines.length === 1 && Number.isInteger(width)
      ? Array.from({ length: count }, (_, at) => only.slice(at * width, (at + 1) * width))
      : lines.slice(0, count);
  const squares = rows.flat();
  if ((guesses && rows.length < guesses) || rows.some(({ length }) => length !== rows[0]?.length))
    return [];
  const correct = guesses ? squares.at(-1) : squares.includes('🟩') ? '🟩' : '🟧';
  const cellOf = (square: string): string =>
    square === correct ? 'c' : '⬛⬜'.includes(square) ? 'a' : 'p';
  return rows.map((row) => row.map(cellOf).join(''));
}

export const wordleFormat: ResultFormat = {
  game: 'wordle',
  names: [BRAND.games.wordle, 'Wordle'],
  read(text, signature) {
    const isOurs = signature.isSigned || (signature.isUnderSignature && /^\S+ #/.test(text));
    const line = (!isOurs && readTimes(text)) || readFirstLine(text, signature, MOST_GUESSES);
    if (typeof line !== 'object') return line;
    const grid = gridIn(text, line);
    // Every built-in daily has the usual length.
    const isOfList = line.mode === 'daily' && (grid[0]?.length ?? WORD_LENGTH) !== WORD_LENGTH;
    return { ...line, game: 'wordle', grid, mode: isOfList ? 'list' : line.mode };
  },
  ...scoringOf(MOST_GUESSES),
};
