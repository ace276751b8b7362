import type { Evaluation } from '../../../guessing/evaluate.ts';
import { EVALUATIONS } from '../../../guessing/evaluations.ts';
import { channelsOf, type Palette } from '../../../guessing/palette.ts';
import { wordleResultMessages } from '../../../messages/en/wordle/result.ts';
import type { Messages } from '../../../messages/messages.ts';
import { type Game, MAX_GUESSES, outcomeOf, rowsOf } from '../rules/game.ts';

const HUES = { '🟥': 0, '🟧': 28, '🟨': 52, '🟩': 125, '🟦': 210, '🟪': 285 };

/** Every square, the one most like the colour first. */
function squaresLike(colour: string, isDark: boolean): string[] {
  const [red, green, blue] = channelsOf(colour);
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const distance = (other: number): number => Math.abs(((hue - other + 540) % 360) - 180);
  const hues = Object.entries(HUES)
    .sort(([, a], [, b]) => distance(a) - distance(b))
    .map(([square]) => square);
  const greys = isDark ? ['⬛', '⬜'] : ['⬜', '⬛'];
  const isGrey = Math.max(red, green, blue) - Math.min(red, green, blue) < 0.15;
  return isGrey ? [...greys, ...hues] : [...hues, ...greys];
}

/** Three different squares, however alike the player's colours are. */
function squaresFor(palette: Palette, isDark: boolean): Map<Evaluation, string | undefined> {
  const squares = new Map<Evaluation, string | undefined>();
  for (const evaluation of EVALUATIONS) {
    const taken = [...squares.values()];
    const free = squaresLike(palette[evaluation], isDark).find((one) => !taken.includes(one));
    squares.set(evaluation, free);
  }
  return squares;
}

/** The result as an emoji grid, with no letter in it. A star marks hard mode. */
export function shareText(
  messages: Messages,
  title: string,
  game: Game,
  palette: Palette,
  isDark: boolean,
): string {
  const squares = squaresFor(palette, isDark);
  const score = outcomeOf(game) === 'won' ? game.guesses.length : 'X';
  const help = messages(wordleResultMessages).helpTaken(game.revealed, game.hints.length);
  const marks = (game.hard ? '*' : '') + help;
  const grid = rowsOf(game).map((row) => row.evaluations.map((one) => squares.get(one)).join(''));
  return [`${title} ${score}/${MAX_GUESSES}${marks}`, '', ...grid].join('\n');
}
