import type { Day } from '../../lib/calendar/day.ts';
import { BOARDS } from '../../lib/games/quad/rules/word-source.ts';
import { hash } from '../../lib/hash.ts';
import { isPublished } from '../published.ts';

/** The fewest days between two turns of a word. */
const REST = 120;
/** A word stays more than this many days from its turn as the Wordle daily. */
const FROM_WORDLE = 30;

const dayOf = (place: number): number => Math.floor(place / BOARDS);

/** The days between two days of a schedule, the shorter way around its end. */
const between = (a: number, b: number, days: number): number =>
  Math.min(Math.abs(a - b), days - Math.abs(a - b));

/** Whether a word may be the Wordle daily at this index of its schedule. */
export type IsFree = (word: string, index: number) => boolean;

/** Quad's published days cannot make way for a Wordle daily, so that has to keep clear of them. */
export function clearOfQuad(quadSchedule: readonly string[], today: Day): IsFree {
  const days = dayOf(quadSchedule.length);
  const turns = new Map<string, number[]>();
  for (const [place, word] of quadSchedule.entries())
    if (isPublished(dayOf(place) + 1, today))
      turns.set(word, [...(turns.get(word) ?? []), dayOf(place)]);
  // A schedule that is being lengthened has days past Quad's last.
  return (word, index) =>
    (turns.get(word) ?? []).every(
      (turn) => between(turn, index, index < days ? days : Infinity) > FROM_WORDLE,
    );
}

/**
 * Quad's daily secrets, four a day from day 1. A published day stands whatever became of its words. A
 * later word is replaced, in place, only if it is no longer an answer or may not have that turn. Both
 * schedules start over after their last day, so days are counted around that end too.
 */
export function buildQuadSchedule(
  existing: readonly string[],
  answers: readonly string[],
  wordleSchedule: readonly string[],
  today: Day,
): string[] {
  const days = wordleSchedule.length;
  const apart = (a: number, b: number): number => between(a, b, days);
  const wordleTurns = new Map(answers.map((word): [string, number[]] => [word, []]));
  for (const [day, word] of wordleSchedule.entries()) wordleTurns.get(word)?.push(day);
  const turns = new Map<string, number[]>();

  const mayHave = (word: string, day: number): boolean =>
    !!wordleTurns.get(word)?.every((turn) => apart(turn, day) > FROM_WORDLE) &&
    (turns.get(word) ?? []).every((turn) => apart(turn, day) >= REST);

  function take(word: string, day: number): string {
    turns.set(word, [...(turns.get(word) ?? []), day]);
    return word;
  }

  /** Of the words that have had the fewest turns, one by lot. */
  function freshWord(day: number, place: number): string {
    const [first] = answers
      .filter((word) => mayHave(word, day))
      .map((word) => ({
        word,
        used: turns.get(word)?.length ?? 0,
        lot: hash(`quad:${place}:${word}`),
      }))
      .sort((a, b) => a.used - b.used || a.lot - b.lot);
    if (!first) throw new Error(`No answer is free for Quad's day ${day + 1}.`);
    return first.word;
  }

  // All that stays is placed first, so that a new word upsets no later day.
  const kept = Array.from({ length: days * BOARDS }, (_, place) => {
    const [word, day] = [existing[place], dayOf(place)];
    return word && (isPublished(day + 1, today) || mayHave(word, day))
      ? take(word, day)
      : undefined;
  });
  return kept.map((word, place) => word ?? take(freshWord(dayOf(place), place), dayOf(place)));
}
