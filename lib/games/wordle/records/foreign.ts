import * as v from 'valibot';
import { type Day, dayOfDate } from '../../../calendar/day.ts';
import { MOST_GAMES, sum } from '../../../daily/counts.ts';
import type { Totals } from '../../../guessing/records/stats.ts';
import { noWins } from '../../../guessing/records/wins.ts';
import { numberFrom } from '../../../storage/backup/text.ts';
import { wholeNumber } from '../../../storage/fields.ts';
import { isObject } from '../../../storage/store.ts';
import type { LanguageTag } from '../../../words/languages/tags.ts';
import { type Impossibility, impossibilityIn, type Source } from './imported-stats.ts';

/** A player's totals in another Wordle. */
export type ForeignStats = {
  source: Source;
  figures: Totals;
  lastWonOn?: Day;
  /** Known only for a record in a shape that the Times alone has. */
  language?: LanguageTag;
};

/** `field` is the name of the value at fault, as the input has it. */
export type ForeignProblem =
  | Impossibility
  | { code: 'missing'; field: string }
  | { code: 'no-stats' | 'unclear-bars' }
  | { code: 'not-a-percentage'; field: string; text: string }
  | { code: 'bars-against-rate'; charted: number; played: number; winRate: number }
  | { code: 'not-a-list'; field: string; length: number }
  | { code: 'not-a-count'; field: string; text: string }
  | { code: 'count-too-high'; field: string; count: number }
  | { code: 'won-over-played'; won: number; played: number }
  | { code: 'chart-over-won'; charted: number; won: number }
  | { code: 'failed-over-lost'; failed: number; lost: number }
  | { code: 'failed-over-played'; failed: number; played: number };

export class ForeignError extends Error {
  readonly problem: ForeignProblem;

  constructor(problem: ForeignProblem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** A number of games, which other sites and people also write as text. */
export const Games = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === 'string' ? (numberFrom(value) ?? value) : value)),
  wholeNumber(0, MOST_GAMES),
);
export const GamesOrNone = v.nullish(Games, 0);

const NewYorkTimesStats = v.object({
  guesses: v.pipe(
    v.custom(isObject),
    v.object(v.entriesFromList(['1', '2', '3', '4', '5', '6', 'fail'], GamesOrNone)),
  ),
  gamesPlayed: Games,
  gamesWon: Games,
  currentStreak: Games,
  maxStreak: Games,
  // A record that has never been won has 0 here, or nothing.
  lastWonDayOffset: v.fallback(GamesOrNone, 0),
});

/** The day from which the Times counts its puzzles. */
const TIMES_DAY_ZERO = dayOfDate(2021, 6, 19);

const ReactWordleStats = v.object({
  winDistribution: v.pipe(v.array(Games), v.length(noWins().length)),
  totalGames: Games,
  gamesFailed: Games,
  currentStreak: Games,
  bestStreak: Games,
});

/** Such as `guesses.3` or `winDistribution[2]`. */
const pathOf = ({ path = [] }: { path?: readonly { key: unknown }[] }): string =>
  path
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
    .join('')
    .slice(1);

function problemOf(issue: v.GenericIssue): ForeignProblem {
  const field = pathOf(issue);
  const value = issue.path?.at(-1)?.value ?? '';
  if (field === 'winDistribution') return { code: 'not-a-list', field, length: noWins().length };
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (field === 'guesses' || !text.trim()) return { code: 'missing', field };
  if (Number.isInteger(issue.input) && Number(issue.input) > MOST_GAMES)
    return { code: 'count-too-high', field, count: Number(issue.input) };
  return { code: 'not-a-count', field, text };
}

export function check<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new ForeignError(problemOf(result.issues[0]));
  return result.output;
}

type Counts = Pick<Totals, 'wins' | 'streak' | 'bestStreak'> & { played: number; won: number };

/** Real records often have more wins than their chart shows. Those count, outside the chart. */
export function totalsFrom({ played, won, wins, streak, bestStreak }: Counts): Totals {
  const charted = sum(wins);
  if (won > played) throw new ForeignError({ code: 'won-over-played', won, played });
  if (charted > won) throw new ForeignError({ code: 'chart-over-won', charted, won });
  const totals = { wins, otherWins: won - charted, losses: played - won, streak, bestStreak };
  const impossibility = impossibilityIn(totals);
  if (impossibility) throw new ForeignError(impossibility);
  return totals;
}

function fromNewYorkTimes(input: unknown): ForeignStats {
  const { guesses, ...stats } = check(NewYorkTimesStats, input);
  const { fail: failed, ...wins } = guesses;
  const figures = totalsFrom({
    played: stats.gamesPlayed,
    won: stats.gamesWon,
    streak: stats.currentStreak,
    bestStreak: stats.maxStreak,
    wins: Object.values(wins),
  });
  if (failed > figures.losses)
    throw new ForeignError({ code: 'failed-over-lost', failed, lost: figures.losses });
  const offset = stats.lastWonDayOffset;
  return { source: 'nyt', figures, ...(offset > 0 && { lastWonOn: TIMES_DAY_ZERO + offset }) };
}

function fromReactWordle(input: unknown): ForeignStats {
  const { totalGames: played, gamesFailed: failed, ...stats } = check(ReactWordleStats, input);
  if (failed > played) throw new ForeignError({ code: 'failed-over-played', failed, played });
  const figures = totalsFrom({
    played,
    won: played - failed,
    streak: stats.currentStreak,
    bestStreak: stats.bestStreak,
    wins: stats.winDistribution,
  });
  return { source: 'react-wordle', figures };
}

/** What lies at the end of a path of keys, if anything does. */
const valueAt = (data: unknown, ...path: string[]): unknown =>
  path.reduce((part, key) => (isObject(part) ? part[key] : undefined), data);

/**
 * Nothing if the data has the shape of no known site's record.
 *
 * @throws ForeignError
 */
export function parseForeign(data: Record<string, unknown>): ForeignStats | undefined {
  const states = v.parse(v.fallback(v.array(v.unknown()), []), data.states);
  const candidates = [
    data,
    data.stats,
    valueAt(data, 'player', 'stats', 'wordle', 'legacyStats'),
    // The Times keeps a state for each puzzle opened.
    ...states.flatMap((one) =>
      ['data', 'game_data'].map((key) => valueAt(one, key, 'setLegacyStats')),
    ),
  ].filter(isObject);
  // Of the Times' copies, the one with the most games is the latest.
  const played = ({ gamesPlayed }: Record<string, unknown>): number =>
    numberFrom(String(gamesPlayed)) ?? 0;
  const [times] = candidates
    .filter((one) => 'gamesPlayed' in one)
    .sort((a, b) => played(b) - played(a));
  if (times) return { ...fromNewYorkTimes(times), ...(times !== data && { language: 'en' }) };
  const clone = candidates.find((one) => 'winDistribution' in one);
  if (clone) return fromReactWordle(clone);
  if (Array.isArray(data.states)) throw new ForeignError({ code: 'no-stats' });
}
