import type { GuessingKinds } from '../../lib/guessing/records/kinds.ts';
import type { Stats } from '../../lib/guessing/records/stats.ts';
import { guessesAt, placeOfWin } from '../../lib/guessing/records/wins.ts';
import type { Catalog } from '../../lib/messages/catalog.ts';
import type { Bar } from '../ui/BarChart.tsx';

/** @param wonIn The number of guesses of the win that is to be marked. */
export function winBars(
  t: Catalog['guessingStats'],
  { fields }: GuessingKinds,
  { wins }: Stats,
  wonIn: number | undefined,
): Bar[] {
  return wins.map((count, index) => {
    const guesses = guessesAt(fields, index);
    const range = fields.isEvasive && { 0: `≤${guesses}`, [wins.length - 1]: `${guesses}+` }[index];
    return {
      label: range || String(guesses),
      count,
      spoken: range ? t.barOfRange({ wins: count, range }) : t.bar({ wins: count, guesses }),
      isCurrent: wonIn !== undefined && index === placeOfWin(fields, wonIn),
    };
  });
}
