import { type Day, LAST_BUILT_DAY } from '../../../lib/calendar/day.ts';
import { hash } from '../../../lib/hash.ts';
import { isPublished } from '../../published.ts';
import type { IsFree } from '../quad-schedule.ts';

/** The fewest days between a word's turn in one round and its turn in the next. */
const REST = 365;

/**
 * The daily secrets, day 1 first, from a list with fewer words than there are days. They come in
 * rounds, each of which uses every answer once. A published day stands whatever became of its word.
 * A later day is replaced, in place, only if its word is no longer an answer or may not have that turn.
 */
export function buildRounds(
  existing: readonly string[],
  answers: readonly string[],
  today: Day,
  isFree: IsFree = () => true,
): string[] {
  const all = new Set(answers);
  const lastTurns = new Map<string, number>();
  let waiting = new Set(all);

  const mayHave = (word: string, index: number): boolean =>
    waiting.has(word) && index - (lastTurns.get(word) ?? -REST) >= REST && isFree(word, index);

  /** The word that is due last, so that taking it now upsets the fewest other days. */
  function freshWord(index: number): string {
    const choices = [...waiting]
      .filter((word) => mayHave(word, index))
      .map((word) => {
        const next = existing.indexOf(word, index);
        return { word, due: next < 0 ? existing.length : next, lot: hash(`${index}:${word}`) };
      });
    const [first] = choices.sort((a, b) => b.due - a.due || a.lot - b.lot);
    if (!first) throw new Error(`No answer is free for day ${index + 1}.`);
    return first.word;
  }

  return Array.from({ length: Math.max(LAST_BUILT_DAY, existing.length) }, (_, index) => {
    const planned = existing[index] ?? '';
    const stands = planned !== '' && isPublished(index + 1, today);
    // A published repeat began a round, though words may have joined the list since.
    const isRepeat = stands && all.has(planned) && !waiting.has(planned);
    if (waiting.size === 0 || isRepeat) waiting = new Set(all);
    const word = stands || mayHave(planned, index) ? planned : freshWord(index);
    waiting.delete(word);
    lastTurns.set(word, index);
    return word;
  });
}
