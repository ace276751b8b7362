import { channelsOf, EVALUATIONS, type Evaluation, type Palette } from '../tiles.ts';
import type { Row } from './evaluate.ts';
import { type Game, mostGuessesIn, outcomeOf } from './game.ts';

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

/** Writes a row as emoji. */
export type Squares = (row: Row) => string;

/** A result is shared as rows of emoji, or in words. */
export type ShareStyle = Squares | 'words';

/** With three different squares, however alike the player's colours are. */
export function squaresFor(palette: Palette, isDark: boolean): Squares {
  const squares = new Map<Evaluation, string | undefined>();
  for (const evaluation of EVALUATIONS) {
    const taken = [...squares.values()];
    const free = squaresLike(palette[evaluation], isDark).find((one) => !taken.includes(one));
    squares.set(evaluation, free);
  }
  return ({ evaluations }) => evaluations.map((one) => squares.get(one)).join('');
}

/** Such as 4/6, or X/6 for a loss. */
export function scoreOf(game: Game): string {
  const most = mostGuessesIn(game);
  return `${outcomeOf(game) === 'won' ? game.guesses.length : 'X'}/${most < Infinity ? most : '∞'}`;
}
