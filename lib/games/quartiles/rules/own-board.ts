import { OptionError, quoted, wordsIn } from '../../../widget/options.ts';
import { sharedIn } from '../../../widget/own-code.ts';
import { checkEntries } from './creator.ts';
import type { Verdict } from './fairness.ts';
import { QUARTILES, quartilesOf } from './puzzle.ts';

/** A site's five words. A board code brings its author's cuts and title too. */
export type OwnBoard = { words: string[]; tiles?: string[]; title?: string };

/** @throws OptionError */
export function readOwnBoard(text: string): OwnBoard {
  const shared = sharedIn('words', text);
  if (shared && 'secret' in shared)
    throw new OptionError('words', 'This code is for a Wordle challenge.');
  const typed = shared ? quartilesOf(shared.tiles) : wordsIn(text);
  if (typed.length !== QUARTILES)
    throw new OptionError(
      'words',
      `A board needs ${QUARTILES} words, and this list has ${typed.length}.`,
    );
  const words = checkEntries(typed).map(({ word, problem }, index) => {
    if (problem)
      throw new OptionError(
        'words',
        `Word ${index + 1} is ${quoted(typed[index] ?? '')}. ${problem}`,
      );
    return word;
  });
  return { ...shared, words };
}

/** The board, and the ways in which it is unfair. */
export async function judgeOwnBoard({ words, tiles, title }: OwnBoard): Promise<Verdict> {
  const [{ cutWords }, { judge }, lexicon] = await Promise.all([
    import('./generate.ts'),
    import('./fairness.ts'),
    import('./lexicon.ts').then(({ loadLexicon }) => loadLexicon()),
  ]);
  const { puzzle, flaws } = tiles ? judge(tiles, lexicon) : cutWords(words, lexicon);
  return { puzzle: { ...puzzle, ...(title && { title }) }, flaws };
}
