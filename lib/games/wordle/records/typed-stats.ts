import * as v from 'valibot';
import { sum } from '../../../daily/counts.ts';
import { noWins } from '../../../guessing/records/wins.ts';
import {
  check,
  ForeignError,
  type ForeignStats,
  Games,
  GamesOrNone,
  totalsFrom,
} from './foreign.ts';
import type { Source } from './imported-stats.ts';
import type { StatsScreen } from './stats-screen.ts';

const TypedCounts = v.object({
  played: Games,
  streak: Games,
  bestStreak: Games,
  wins: v.array(GamesOrNone),
});

/** Sites round a win rate up or down. */
const ROUNDING = 1;

function percentageIn(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/[\s%\p{Cf}]/gu, '')
    .replace(',', '.');
  if (!plain) return;
  if (/^\d+(\.\d+)?$/.test(plain) && Number(plain) <= 100) return Number(plain);
  throw new ForeignError({ code: 'not-a-percentage', field: 'winRate', text });
}

/** A stats screen shows a win rate and a chart, but not the number of games won. */
function gamesWon(
  { played, bestStreak }: { played: number; bestStreak: number },
  winRate: number | undefined,
  charted: number,
): number {
  if (winRate === undefined) {
    if (charted === 0) throw new ForeignError({ code: 'missing', field: 'winRate' });
    return charted;
  }
  const fitsRate = (won: number): boolean => Math.abs((100 * won) / played - winRate) <= ROUNDING;
  if (charted === 0) {
    // Several counts round to one rate, and the best streak rules out those below it.
    const least = bestStreak <= played && fitsRate(bestStreak) ? bestStreak : 0;
    return Math.max(least, Math.round((played * winRate) / 100));
  }
  if (charted <= played && !fitsRate(charted))
    throw new ForeignError({ code: 'bars-against-rate', charted, played, winRate });
  return charted;
}

/** @throws ForeignError */
export function parseTyped(source: Source, screen: StatsScreen): ForeignStats {
  const { wins } = screen;
  if (!wins) throw new ForeignError({ code: 'unclear-bars' });
  const counts = check(TypedCounts, {
    ...screen,
    wins: noWins().map((_, index) => wins[index]?.trim() || undefined),
  });
  const won = gamesWon(counts, percentageIn(screen.winRate), sum(counts.wins));
  return { source, figures: totalsFrom({ ...counts, won }) };
}
