import { wordsIn } from '../list-words.ts';
import { ARTICLE, ENDING } from './terms.ts';

/** What a list's owner can say of an entry with a space, or of a heading. */
export type Answer = 'join' | 'split' | 'skip' | 'keep';

/** What the owner has said about a paste, by the name of the question. */
export type Choices = Readonly<Record<string, string>>;

/** The name of the question about an entry or a heading. */
export const answerField = (text: string): string => `answer:${text.toLowerCase()}`;

/** `line` counts from 1. */
export type Entry = { line: number; text: string; clue: string };

/** An entry with a space. `text` is its parts, a space apart. */
export type Question = { line: number; text: string; parts: string[] };

export type Entries = {
  entries: Entry[];
  /** Headings, and entries that the owner chose to leave out. */
  setAside: { line: number; text: string }[];
  questions: Question[];
  /** An entry whose article was left out, if there is one. */
  withArticle?: string;
};

/** A line's or a row's words, still together, and the clue of the last. */
export type Source = { line: number; words: string; clue: string };

const AFTER_WORD = new RegExp(
  String.raw`(?<=\p{L}{2})(?:\(${ENDING}\)|\s?/\s?-?${ENDING}|·\p{L}+|,\s*[-–¨]+\p{L}{0,4})+(?![\p{L}(])`,
  'gu',
);

/** Drops the endings of “petit(e)”, “bonito/a” and “Wolke, -n”. */
const withoutEndings = (text: string): string => text.replace(AFTER_WORD, '');

/** Each item is one word, or several with only spaces between them. */
const itemsIn = (words: string): string[][] =>
  withoutEndings(words)
    .split(/[,;•|]|(?<=\s)\d+[.)]/)
    .map(wordsIn)
    .filter((parts) => parts.length > 0);

/** The words alone, if each has an article before it. */
function withoutArticles(parts: readonly string[]): string[] | undefined {
  const elided = parts.length === 1 && /^(?:l|un)['’](\p{L}.*)/iu.exec(parts[0] ?? '')?.[1];
  if (elided) return [elided];
  const isPaired =
    parts.length % 2 === 0 && parts.every((part, at) => at % 2 === 1 || ARTICLE.test(part));
  return isPaired ? parts.filter((_, at) => at % 2 === 1) : undefined;
}

/** Takes each source's words apart, and asks about those that have a space. */
export function entriesOf(sources: readonly Source[], choices: Choices): Entries {
  const list: Entries = { entries: [], setAside: [], questions: [] };
  const items = sources.flatMap(({ line, words, clue }) =>
    itemsIn(words).map((parts, index, others) => ({
      line,
      parts,
      clue: index === others.length - 1 ? clue : '',
    })),
  );
  for (const { line, parts, clue } of items) {
    const text = parts.join(' ');
    const nouns = choices.articles === 'keep' ? undefined : withoutArticles(parts);
    if (nouns) list.withArticle ??= text;
    const isWholeList = items.length === 1 && parts.length > 2 && !clue;
    const answer =
      nouns || parts.length === 1 || isWholeList ? 'split' : choices[answerField(text)];
    if (answer === 'skip') list.setAside.push({ line, text });
    else if (answer === 'join') list.entries.push({ line, text: parts.join(''), clue });
    else if (answer === 'split')
      for (const part of nouns ?? parts) list.entries.push({ line, text: part, clue });
    else list.questions.push({ line, text, parts });
  }
  return list;
}
