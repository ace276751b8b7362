import { bareWord, wordsIn } from '../list-words.ts';
import { NUMBERED_PART } from './terms.ts';

export type WordsAndClue = {
  words: string;
  clue: string;
  /** All that follows the words, as it was pasted. */
  rest: string;
};

/** A line of a plain list that has something in it. */
export type ListLine = WordsAndClue & {
  /** It counts from 1. */
  line: number;
  text: string;
  /** It starts with a number or a bullet. */
  isMarked: boolean;
};

/** What stands between a word and its clue. */
export const BEFORE_CLUE = /[:=–—]|\s-+\s|\s(?=\()/;

export function withoutMarker(text: string): string {
  const first = [...text.matchAll(/\S+/g)].find(([piece]) => bareWord(piece));
  return first ? text.slice(first.index).replace(/^\d+[:=–—]/, '') : '';
}

export function wordsAndClueIn(line: string): WordsAndClue {
  // A part of speech, as in “happy (adj.) - glad”, is neither word nor clue.
  const text = line.replace(/(?<=^[^:=–—(]+) \([^()]*\)(?= ?[:=–—]| -+ )/, '');
  const [words = '', ...others] = text.split(BEFORE_CLUE);
  const rest = text.slice(words.length).replace(BEFORE_CLUE, '').trim();
  const isChain =
    !text.includes(':') && others.length > 1 && others.every((one) => wordsIn(one).length <= 1);
  if (isChain) return { words: [words, ...others].join(), clue: '', rest };
  const clue = rest.replace(/\s+/g, ' ').replace(/^\(([^()]*)\)$/, '$1');
  return { words: words.trim(), clue, rest };
}

/** Gives a lone “Week 3 cat dog” its colon. */
function withLabel(texts: string[]): string[] {
  const loneLabel = new RegExp(`${NUMBERED_PART.source}(?= \\p{L})`, 'iu');
  const isLone = texts.filter(Boolean).length === 1;
  return isLone ? texts.map((text) => text.replace(loneLabel, '$&:')) : texts;
}

export const linesIn = (pasted: string): ListLine[] =>
  withLabel(pasted.split('\n').map((text) => text.trim()))
    .map((text, index) => ({ line: index + 1, text, body: withoutMarker(text) }))
    .filter(({ body }) => body)
    .map(({ line, text, body }) => ({
      line,
      text,
      isMarked: body !== text || /^\d+[.)]/.test(text),
      ...wordsAndClueIn(body),
    }));
