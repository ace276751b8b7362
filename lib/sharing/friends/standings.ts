import { type Day, dateOfDay } from '../../calendar/day.ts';
import { addMonths, startOfWeek } from '../../calendar/month.ts';
import { sum } from '../../daily/counts.ts';
import type { Steps } from '../../steps.ts';
import { tagOf } from '../../words/languages/tags.ts';
import type { Outcome, ResultFormat, Series } from '../results/result.ts';
import { cellsIn, outcomeIn } from './days.ts';
import { GRID_DAYS, type Group, gridKey, membersOf, nameOf, newPerson } from './group.ts';

/** Someone's days in one series. */
export type Player = {
  name: string;
  isMe: boolean;
  days: ReadonlyMap<Day, Outcome> /** The first and the last of those days. */;
  first: Day;
  last: Day;
};

export const PERIODS = ['week', 'month', 'all'] as const;

export type Period = (typeof PERIODS)[number];

export type Span = { first: Day; last: Day };

export type Standing = Player & {
  /** From 1. Equal averages share a place. */
  place: number;
  average: number;
  wins: number;
  /** The score of each day played in the span. */
  scores: ReadonlyMap<Day, number>;
};

export function seriesOfId(id: string): Series {
  const [source, game = '', language] = id.split(' ');
  return {
    source: source === 'times' ? source : 'tilebreak',
    game,
    language: tagOf(language) ?? 'en',
  };
}

/** The ids of the series that a group has results in, the one with the latest first. */
export function seriesIn(group: Group): string[] {
  const all = membersOf(group).flatMap(({ results }) => Object.entries(results));
  const ends = all.map(([id, { first, cells }]) => ({ id, end: first + cells.length / 2 }));
  return [...new Set(ends.sort((a, b) => b.end - a.end).map(({ id }) => id))];
}

/** @param own The player's own days, which come before any that were pasted for them. */
export function* playersIn(
  group: Group,
  series: string,
  { isHighBest }: ResultFormat,
  own: ReadonlyMap<Day, Outcome>,
): Steps<Player[]> {
  const members = membersOf(group);
  const since = Math.min(...members.map(({ results }) => results[series]?.first ?? Infinity));
  const everyone = members.some(({ isMe }) => isMe) ? members : [...members, newPerson('', true)];
  const players: Player[] = [];
  for (const person of everyone) {
    const days = new Map<Day, Outcome>();
    for (const [day, cell] of cellsIn(person.results[series]))
      days.set(day, outcomeIn(cell, isHighBest));
    for (const [day, outcome] of [...days].slice(-GRID_DAYS - 1))
      outcome.grid = person.grids[gridKey(series, day)] ?? [];
    // Days from before the group had any would be compared with nobody's.
    for (const [day, outcome] of person.isMe ? own : [])
      if (day >= since && (outcome.points ?? 0) >= (days.get(day)?.points ?? 0))
        days.set(day, outcome);
    players.push({
      name: nameOf(person),
      isMe: person.isMe,
      days,
      first: Math.min(...days.keys()),
      last: Math.max(...days.keys()),
    });
    yield;
  }
  return players;
}

/** The last day up to this one on which anybody has a result. */
export function latestDay(players: readonly Player[], upTo: Day): Day | undefined {
  const first = Math.min(...players.map((player) => player.first));
  for (let day = upTo; day >= first; day--)
    if (players.some(({ days }) => days.has(day))) return day;
}

/** @param firstWeekday 1 for Monday to 7 for Sunday. */
export function spanAround(period: Period, day: Day, firstWeekday: number): Span {
  if (period === 'all') return { first: -Infinity, last: Infinity };
  const first = period === 'week' ? startOfWeek(day, firstWeekday) : day - dateOfDay(day).date + 1;
  return { first, last: (period === 'week' ? first + 7 : addMonths(first, 1)) - 1 };
}

export const averageOf = (scores: readonly number[]): number => sum(scores) / scores.length;

/** Those who played in a span, the best first. A day that was missed counts for nothing. */
export function standingsOf(
  players: readonly Player[],
  format: ResultFormat,
  { first, last }: Span,
): Standing[] {
  const sign = format.isHighBest ? -1 : 1;
  const rows = players
    .map((player) => {
      const scores = new Map<Day, number>();
      let wins = 0;
      for (let day = Math.max(first, player.first); day <= Math.min(last, player.last); day++) {
        const outcome = player.days.get(day);
        if (!outcome) continue;
        scores.set(day, format.scoreOf(outcome));
        wins += Number(outcome.won);
      }
      return { ...player, scores, wins, average: averageOf([...scores.values()]) };
    })
    .filter(({ scores }) => scores.size > 0)
    .sort((a, b) => sign * (a.average - b.average) || b.scores.size - a.scores.size);
  return rows.map((row) => ({
    ...row,
    place: rows.findIndex(({ average }) => average === row.average) + 1,
  }));
}

export type HeadToHead = { better: number; level: number; worse: number };

/** How the first did against the other, on the days that both played. */
export function headToHead(
  one: Standing,
  other: Standing,
  { isHighBest }: ResultFormat,
): HeadToHead {
  const counts = { better: 0, level: 0, worse: 0 };
  for (const [day, score] of one.scores) {
    const theirs = other.scores.get(day);
    if (theirs === undefined) continue;
    counts[score === theirs ? 'level' : score > theirs === isHighBest ? 'better' : 'worse']++;
  }
  return counts;
}

/** The average score of each day, or of each month, by its first day. */
export function* averagesOver(
  standings: readonly Standing[],
  isByMonth: boolean,
): Steps<Map<Day, number>> {
  const totals = new Map<Day, { total: number; count: number }>();
  for (const { scores } of standings) {
    for (const [day, score] of scores) {
      const { total = 0, count = 0 } = totals.get(day) ?? {};
      totals.set(day, { total: total + score, count: count + 1 });
    }
    yield;
  }
  const grouped = new Map<Day, { total: number; count: number }>();
  for (const [day, ofDay] of [...totals].sort(([a], [b]) => a - b)) {
    const first = isByMonth ? day - dateOfDay(day).date + 1 : day;
    const { total = 0, count = 0 } = grouped.get(first) ?? {};
    grouped.set(first, { total: total + ofDay.total, count: count + ofDay.count });
  }
  return new Map([...grouped].map(([day, { total, count }]) => [day, total / count]));
}
