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
function gamesWon(played: number, winRate: number | undefined, charted: number): number {
  if (winRate === undefined) {
    if (charted === 0) throw new ForeignError({ code: 'missing', field: 'winRate' });
    return charted;
  }
  if (charted === 0) return Math.round((played * winRate) / 100);
  if (charted <= played && Math.abs((100 * charted) / played - winRate) > ROUNDING)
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
  const won = gamesWon(counts.played, percentageIn(screen.winRate), sum(counts.wins));
  return { source, figures: totalsFrom({ ...counts, won }) };
}
