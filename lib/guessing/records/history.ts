import type { Day } from '../../calendar/day.ts';
import { dateOfDay } from '../../calendar/day.ts';
import { sum } from '../../daily/counts.ts';
import type { Records } from '../../storage/store.ts';
import { outcomeOf } from '../game.ts';
import type { GuessingKinds } from './kinds.ts';

/** The average guesses of each month's daily wins, by the month's first day and in order. */
export function averagesByMonth({ results }: GuessingKinds, records: Records): Map<Day, number> {
  const months = new Map<Day, number[]>();
  for (const [day, result] of [...results.readDays(records)].sort(([a], [b]) => a - b)) {
    const first = day - dateOfDay(day).date + 1;
    if (result !== 'lost') months.set(first, [...(months.get(first) ?? []), result.guesses]);
  }
  return new Map([...months].map(([first, guesses]) => [first, sum(guesses) / guesses.length]));
}

/** `average` is of the guesses of its wins. */
export type Opener = { word: string; played: number; won: number; average: number | undefined };

/** The first guesses of the finished dailies among these records, the most used first. */
export function openersIn({ games }: GuessingKinds, records: Records): Opener[] {
  const byWord = new Map<string, { played: number; wins: number[] }>();
  for (const game of games.readEach(records).flatMap(([, month]) => Object.values(month))) {
    const [word] = game.guesses;
    if (!word || !outcomeOf(game)) continue;
    const counts = byWord.get(word) ?? { played: 0, wins: [] };
    counts.played++;
    if (outcomeOf(game) === 'won') counts.wins.push(game.guesses.length);
    byWord.set(word, counts);
  }
  return [...byWord]
    .map(([word, { played, wins }]) => ({
      word,
      played,
      won: wins.length,
      average: wins.length > 0 ? sum(wins) / wins.length : undefined,
    }))
    .sort((a, b) => b.played - a.played || (a.average ?? 99) - (b.average ?? 99));
}
