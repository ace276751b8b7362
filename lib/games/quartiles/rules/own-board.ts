import { wordsIn } from '../../../embed/list-words.ts';
import { optionMessages as t } from '../../../embed/option-messages.ts';
import { OptionError } from '../../../embed/options.ts';
import { codeIn } from '../../../embed/share-code.ts';
import { inEnglish } from '../../../messages/messages.ts';
import { entryProblemText } from '../wording.ts';
import { checkEntries } from './creator.ts';
import { BOARD_PREFIX, boardIn } from './link.ts';
import { QUARTILES, quartilesOf } from './puzzle.ts';

/** A site's five words. A board code brings its author's cuts and title too. */
export type OwnBoard = { words: string[]; tiles?: string[]; title?: string };

/** @throws OptionError */
export function readOwnBoard(text: string): OwnBoard {
  const code = codeIn('words', text, BOARD_PREFIX);
  const shared = code && boardIn(code);
  if (code && !shared) throw new OptionError('words', t.links.damagedBoard);
  const typed = shared ? quartilesOf(shared.tiles) : wordsIn(text);
  if (typed.length !== QUARTILES)
    throw new OptionError('words', t.wordCount(QUARTILES, typed.length));
  const words = checkEntries(typed).map(({ word, problem }, index) => {
    if (!problem) return word;
    throw new OptionError(
      'words',
      t.badWord(index + 1, typed[index] ?? '', entryProblemText(inEnglish, problem)),
    );
  });
  return { ...shared, words };
}
