import type { Messages } from '../messages/messages.ts';
import { capitals } from '../words/languages/language.ts';
import type { Row } from './evaluate.ts';
import { isBoardSolved } from './game.ts';
import type { IgnoredStrictClue } from './hard-mode.ts';
import { knowledgeOf } from './knowledge.ts';

/** Why hard or strict mode refuses a guess. `letter` is as the player sees it. */
export function ignoredClueText(
  messages: Messages,
  clue: IgnoredStrictClue,
  letter: string,
): string {
  const t = messages('hardMode');
  switch (clue.kind) {
    case 'moved':
    case 'misplaced':
      return t[clue.kind]({ place: clue.index + 1, letter });
    case 'missing':
    case 'excess':
      return t[clue.kind]({ count: clue.count, letter });
  }
}

/** What follows the score in a shared result, such as “ (revealed, 2 hints)”. */
export function helpTakenText(messages: Messages, isRevealed: boolean, hints: number): string {
  const t = messages('guessingResult');
  const notes = [
    ...(isRevealed ? [t.revealed] : []),
    ...(hints > 0 ? [t.hintsTaken({ count: hints })] : []),
  ];
  return notes.length > 0 ? ` (${messages.list(notes)})` : '';
}

/** Such as “R is second; has A, not first; no E, S, T”. */
function knowledgeText(messages: Messages, rows: readonly Row[]): string {
  const t = messages('known');
  const { placed, unplaced, exhausted, absent } = knowledgeOf(rows);
  const ordinal = (index: number): string => t.ordinal({ place: index + 1 });
  const either = new Intl.ListFormat(messages.locale ?? 'en', { type: 'disjunction' });
  const letters = (some: string[]): string => some.map(capitals).join(', ');
  const facts = [
    ...placed.map(({ letter, place }) =>
      t.placed({ letter: capitals(letter), place: ordinal(place) }),
    ),
    ...unplaced.map(({ letter, isAnother, notAt }) => {
      const has = (isAnother ? t.hasAnother : t.has)({ letter: capitals(letter) });
      return notAt.length > 0 ? t.notAt({ has, places: either.format(notAt.map(ordinal)) }) : has;
    }),
    ...(exhausted.length > 0 ? [t.noOther({ letters: letters(exhausted) })] : []),
    ...(absent.length > 0 ? [t.none({ letters: letters(absent) })] : []),
  ];
  return facts.join('; ') || t.nothing;
}

/** What is known of each board that is still open. */
export function knownSoFarText(messages: Messages, boards: readonly Row[][]): string {
  const { boardName } = messages('guessingBoard');
  const sentences = boards.flatMap((rows, index) => {
    const text = `${knowledgeText(messages, rows)}.`;
    if (boards.length === 1) return text;
    return isBoardSolved(rows) ? [] : `${boardName({ number: index + 1 })}: ${text}`;
  });
  return sentences.join(' ');
}

/** A row's colours without its letters, such as “1 correct, 2 present”. */
export function rowSummaryText(messages: Messages, { evaluations }: Row): string {
  const t = messages('known');
  const parts = (['correct', 'present'] as const).flatMap((state) => {
    const count = evaluations.filter((one) => one === state).length;
    return count > 0 ? t.counts[state]({ count }) : [];
  });
  return parts.join(', ') || t.allAbsent;
}

/** What a change to the half-typed word sounds like. */
export function editText(messages: Messages, before: string, after: string): string {
  const spelled = (letters: string): string => [...capitals(letters)].join(' ');
  if (before.startsWith(after))
    return messages('known').erased({ letters: spelled(before.slice(after.length)) });
  return spelled(after.startsWith(before) ? after.slice(before.length) : after);
}
