import { rolesOf } from './list-headings.ts';
import { type ListLine, linesIn, wordsAndClueIn } from './list-lines.ts';
import { wordsIn } from './list-words.ts';

/** What a list's owner can say of an entry with a space, or of a heading. */
export const ANSWERS = ['join', 'split', 'skip', 'keep'] as const;
export type Answer = (typeof ANSWERS)[number];

/** `line` counts from 1. */
export type Entry = { line: number; text: string; clue: string };

/** An entry with a space. `text` is its parts, a space apart. */
export type Question = { line: number; text: string; parts: string[] };

export type PastedList = {
  entries: Entry[];
  /** Headings, and entries that the owner chose to leave out. */
  setAside: { line: number; text: string }[];
  questions: Question[];
};

/** Each item is one word, or several with only spaces between them. */
const itemsIn = (words: string): string[][] =>
  words
    .split(/[,;•|\t]|(?<=\s)\d+[.)]/)
    .map(wordsIn)
    .filter((parts) => parts.length > 0);

/** Reads a list as people paste it: numbered, under headings, and with clues in a second column. */
export function readPastedList(
  pasted: string,
  answerTo: (text: string) => Answer | undefined,
): PastedList {
  const list: PastedList = { entries: [], setAside: [], questions: [] };
  const all = linesIn(pasted);
  const roles = rolesOf(all);
  const lines: ListLine[] = [];
  for (const [index, one] of all.entries()) {
    const [role, above] = [roles[index], lines.at(-1)];
    const text = role === 'label' ? one.words : one.text;
    if (role === 'words' || answerTo(text) === 'keep') lines.push(one);
    else if (role === 'continuation' && above) above.clue += ` ${text}`;
    else {
      list.setAside.push({ line: one.line, text });
      if (role === 'label') lines.push({ ...one, ...wordsAndClueIn(one.rest) });
    }
  }

  const items = lines.flatMap(({ line, words, clue }) =>
    itemsIn(words).map((parts, index, others) => ({
      line,
      parts,
      clue: index === others.length - 1 ? clue : '',
    })),
  );
  for (const { line, parts, clue } of items) {
    const text = parts.join(' ');
    const isWholeList = items.length === 1 && parts.length > 2 && !clue;
    const answer = parts.length === 1 || isWholeList ? 'split' : answerTo(text);
    if (answer === 'skip') list.setAside.push({ line, text });
    else if (answer === 'join') list.entries.push({ line, text: parts.join(''), clue });
    else if (answer === 'split')
      for (const part of parts) list.entries.push({ line, text: part, clue });
    else list.questions.push({ line, text, parts });
  }
  return list;
}
