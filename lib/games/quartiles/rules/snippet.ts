import { type Design, puzzleOf, type SnippetRules } from '../../../embed/design.ts';
import { OptionError } from '../../../embed/options.ts';
import type { PastedList } from '../../../embed/paste/index.ts';
import { hasQuestions, readPastedList } from '../../../embed/paste/index.ts';
import { isShareCode } from '../../../embed/share-code.ts';
import { checkEntries, type Entry } from './creator.ts';
import { readOwnBoard } from './own-board.ts';
import { QUARTILES } from './puzzle.ts';

export const SAMPLE_BOARD = 'butterfly\ndragonfly\ngrasshopper\ncaterpillar\ncentipede';

/** No more of a list that is too long is checked. */
const MOST_CHECKED = 100;

/** A board on the embed page, as it is understood. */
type BoardDesign = PastedList & {
  rows: (Entry & { line: number; text: string })[];
  /** The field holds a code or a link, which brings its own cuts. */
  code?: string;
  codeError?: OptionError;
};

export function boardDesignOf({ fields }: Design): BoardDesign {
  const text = fields.board ?? SAMPLE_BOARD;
  if (isShareCode(text)) {
    const empty = { entries: [], setAside: [], questions: [], rows: [], code: text.trim() };
    try {
      return {
        ...empty,
        rows: readOwnBoard(text).words.map((word) => ({ line: 1, text: word, word })),
      };
    } catch (error) {
      if (error instanceof OptionError) return { ...empty, codeError: error };
      throw error;
    }
  }
  const list = readPastedList(text, fields);
  const entries = list.entries.slice(0, MOST_CHECKED);
  const checked = checkEntries(entries.map((entry) => entry.text));
  return {
    ...list,
    rows: entries.map((entry, index) => ({ word: '', ...entry, ...checked[index] })),
  };
}

export const quartilesSnippet: SnippetRules = {
  tag: 'quartiles-game',
  isSinglePuzzle: (design) => puzzleOf(design) === 'board',
  isFaulty(design) {
    if (puzzleOf(design) !== 'board') return false;
    const board = boardDesignOf(design);
    const { rows } = board;
    return rows.length !== QUARTILES || hasQuestions(board) || rows.some(({ problem }) => problem);
  },
  attributesOf(design) {
    if (puzzleOf(design) !== 'board') return {};
    const { code, rows } = boardDesignOf(design);
    return { words: code ?? rows.map(({ word }) => word).join(' ') };
  },
  designFrom({ words }): ReturnType<SnippetRules['designFrom']> {
    if (words === undefined) return { puzzle: 'ours', fields: {} };
    const board = isShareCode(words)
      ? words
      : readOwnBoard(words)
          .words.map((word, index) => `${index + 1}. ${word}`)
          .join('\n');
    return { puzzle: 'board', fields: { board } };
  },
};
