import { type Day, LAST_BUILT_DAY } from '../../lib/calendar/day.ts';
import { hash } from '../../lib/hash.ts';
import { isPublished } from '../published.ts';
import type { IsFree } from './quad-schedule.ts';

/**
 * The daily secrets, day 1 first. A published day stands whatever became of its word. A later day
 * is replaced, in place, only if its word is no longer an answer.
 */
export function buildSchedule(
  existing: readonly string[],
  answers: readonly string[],
  today: Day,
  isFree: IsFree = () => true,
): string[] {
  const unused = answers
    .filter((word) => !existing.includes(word))
    .sort((a, b) => hash(`daily:${a}`) - hash(`daily:${b}`));
  return Array.from({ length: Math.max(LAST_BUILT_DAY, existing.length) }, (_, index) => {
    const word = existing[index];
    if (word && (isPublished(index + 1, today) || answers.includes(word))) return word;
    const fresh = unused.find((one) => isFree(one, index));
    if (!fresh) throw new Error(`No unused answer is left for day ${index + 1}.`);
    unused.splice(unused.indexOf(fresh), 1);
    return fresh;
  });
}
