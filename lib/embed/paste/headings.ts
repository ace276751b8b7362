import { wordsIn } from '../list-words.ts';
import { type ListLine, wordsAndClueIn } from './lines.ts';
import { BONUS, columnNamed, isWeekday, NUMBERED_PART, TITLE, WORD_CLASS } from './terms.ts';

/** A label names the words on its own line, as in “Week 2: cat, dog”. A continuation is more of the clue above. */
export type LineRole = 'words' | 'heading' | 'label' | 'continuation';

/** @param othersHaveClues Another line is a word with its clue, so “challenge: dare” is one too. */
function isLabel({ words, clue, rest }: ListLine, othersHaveClues: boolean): boolean {
  const count = wordsIn(clue).length;
  const isList = count > 1 && count === clue.split(/[,;]/).length;
  const after = wordsAndClueIn(rest).words;
  if (isWeekday(words.replace(/[\s\d./]+$/, '')))
    return (wordsIn(after).length === 1 && !isWeekday(after)) || isList;
  if (BONUS.test(words)) return !othersHaveClues && (count === 1 || isList);
  if (TITLE.test(words)) return isList || (count > 0 && /\s/.test(words));
  return isList && WORD_CLASS.test(words);
}

/** “Week 1: Animals” over a list is a heading, and “Week 1: cat” among its like is a label. */
function roleOfPart({ clue }: ListLine, next: ListLine | undefined): LineRole {
  const isOverWords = next && !NUMBERED_PART.test(next.text) && !/[,;]/.test(clue);
  return !clue || isOverWords ? 'heading' : 'label';
}

function isFirstHeading({ text, words, clue, rest, isMarked }: ListLine, next: ListLine): boolean {
  if (isMarked && next.isMarked) return false;
  if (columnNamed(rest) === 'clue' || (next.isMarked && !isMarked)) return true;
  return TITLE.test(words) && !/[,;]/.test(text) && (!clue || /\s/.test(words));
}

/** What each line of a plain list is. */
export function rolesOf(lines: readonly ListLine[]): LineRole[] {
  const withClues = lines.filter(({ clue }) => wordsIn(clue)[0]);
  const hasClues = withClues.some(({ words }) => !BONUS.test(words) && !isWeekday(words));
  const marked = lines.filter(({ isMarked }) => isMarked).length;
  const isMarkedList = marked > 1 && marked * 3 >= lines.length;

  return lines.map((one, index) => {
    const { text, clue, isMarked } = one;
    const [before, next] = [lines[index - 1], lines[index + 1]];
    if (next && /^#+\s/.test(text) && !/^#+\s/.test(next.text)) return 'heading';
    if (NUMBERED_PART.test(text)) return roleOfPart(one, next);
    if (!before && next && isFirstHeading(one, next)) return 'heading';
    if (isMarked) return 'words';
    if (isLabel(one, hasClues)) return 'label';
    if (isMarkedList)
      return before?.clue && !clue && /^\p{Ll}/u.test(text) ? 'continuation' : 'heading';
    const endsInColon = next && text.endsWith(':') && !clue && (/\s/.test(text) || !hasClues);
    return endsInColon || (text.endsWith('___') && !wordsIn(clue)[0]) ? 'heading' : 'words';
  });
}
