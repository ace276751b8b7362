import { ImportError, quoted } from '../../../backup/import-error.ts';
import { numberFrom } from '../../../backup/text.ts';
import { isObject } from '../../../storage/canonical.ts';
import { MAX_GUESSES } from '../rules/game.ts';
import { type Figures, impossibilityIn, MOST_GAMES, type Source, sum } from './imported-stats.ts';

export type ForeignRecord = { source: Source; figures: Figures };

/** What the player types, as text. Wins by number of guesses may be left blank. */
export type TypedRecord = Record<'played' | 'won' | 'streak' | 'bestStreak', string> & {
  source: Source;
  wins: string[];
};

export const TYPED_LABELS = {
  played: 'Games played',
  won: 'Games won',
  streak: 'Current streak',
  bestStreak: 'Best streak',
};

type Totals = Pick<Figures, 'wins' | 'streak' | 'bestStreak'> & { played: number; won: number };

function impossible(reason: string): never {
  throw new ImportError('impossible', `These numbers cannot be right: ${reason}.`);
}

function countFrom(name: string, value: unknown): number {
  if (value === undefined || value === null || (typeof value === 'string' && !value.trim())) {
    throw new ImportError('damaged', `${name} is missing.`);
  }
  const count = typeof value === 'string' ? numberFrom(value) : value;
  if (typeof count !== 'number' || !Number.isInteger(count) || count < 0) {
    impossible(`${name} is ${quoted(value)}, and must be a whole number, 0 or more`);
  }
  return count <= MOST_GAMES ? count : impossible(`${name} is ${count}, too many to be real`);
}

const byGuesses = (read: (guesses: number) => number): number[] =>
  Array.from({ length: MAX_GUESSES }, (_, index) => read(index + 1));

/** Real records often have more wins than their chart shows. Those count, outside the chart. */
function figuresFrom({ played, won, wins, streak, bestStreak }: Totals): Figures {
  if (won > played) impossible(`more games were won (${won}) than played (${played})`);
  if (sum(wins) > won) {
    impossible(`the wins by number of guesses add up to ${sum(wins)}, but ${won} games were won`);
  }
  const figures = { wins, otherWins: won - sum(wins), losses: played - won, streak, bestStreak };
  const reason = impossibilityIn(figures);
  return reason ? impossible(reason) : figures;
}

function fromNewYorkTimes(stats: Record<string, unknown>): ForeignRecord {
  const count = (name: string): number => countFrom(name, stats[name]);
  const { guesses } = stats;
  if (!isObject(guesses)) throw new ImportError('damaged', 'guesses is missing.');
  const figures = figuresFrom({
    played: count('gamesPlayed'),
    won: count('gamesWon'),
    streak: count('currentStreak'),
    bestStreak: count('maxStreak'),
    wins: byGuesses((number) => countFrom(`guesses.${number}`, guesses[number] ?? 0)),
  });
  const failed = countFrom('guesses.fail', guesses.fail ?? 0);
  if (failed > figures.losses) {
    impossible(`${failed} games were failed, but only ${figures.losses} were played and not won`);
  }
  return { source: 'nyt', figures };
}

function fromReactWordle(stats: Record<string, unknown>): ForeignRecord {
  const count = (name: string): number => countFrom(name, stats[name]);
  const { winDistribution: wins } = stats;
  if (!Array.isArray(wins) || wins.length !== MAX_GUESSES) {
    throw new ImportError('damaged', `winDistribution must be a list of ${MAX_GUESSES} counts.`);
  }
  const [played, failed] = [count('totalGames'), count('gamesFailed')];
  if (failed > played) impossible(`more games were failed (${failed}) than played (${played})`);
  const figures = figuresFrom({
    played,
    won: played - failed,
    streak: count('currentStreak'),
    bestStreak: count('bestStreak'),
    wins: byGuesses((number) => countFrom(`winDistribution[${number - 1}]`, wins[number - 1])),
  });
  return { source: 'react-wordle', figures };
}

/** Nothing if the data has the shape of no known game's record. */
export function parseForeign(data: Record<string, unknown>): ForeignRecord | undefined {
  const states = Array.isArray(data.states) ? data.states : [];
  const legacy = states.map((state: unknown) =>
    isObject(state) && isObject(state.data) ? state.data.setLegacyStats : undefined,
  );
  const places = [data, data.stats, ...legacy].filter(isObject);
  // The Times keeps one state for each puzzle opened. The one with the most games is the latest.
  const played = (stats: Record<string, unknown>): number =>
    numberFrom(String(stats.gamesPlayed)) ?? 0;
  const [times] = places
    .filter((one) => 'gamesPlayed' in one)
    .sort((a, b) => played(b) - played(a));
  if (times) return fromNewYorkTimes(times);
  const clone = places.find((one) => 'winDistribution' in one);
  return clone && fromReactWordle(clone);
}

export function parseTyped(typed: TypedRecord): ForeignRecord {
  const count = (name: keyof typeof TYPED_LABELS): number =>
    countFrom(TYPED_LABELS[name], typed[name]);
  const wins = byGuesses((number) =>
    countFrom(`Wins in ${number}`, typed.wins[number - 1]?.trim() || 0),
  );
  // The Times shows a win rate and a chart, but not the number of games won.
  const isWonImplied = !typed.won.trim() && sum(wins) > 0;
  const figures = figuresFrom({
    played: count('played'),
    won: isWonImplied ? sum(wins) : count('won'),
    streak: count('streak'),
    bestStreak: count('bestStreak'),
    wins,
  });
  return { source: typed.source, figures };
}
