import { blankDesign } from '../../lib/embed/design.ts';
import { EMPTY_TABLE, withPaste } from '../../lib/embed/word-table.ts';

/** A design with a list that was pasted, or else with the sample. */
export const listOf = ({ list, ...fields }) => ({
  ...blankDesign('abc', 'wordle-game'),
  puzzles: { 'wordle-game': 'list' },
  fields,
  table: list && withPaste(EMPTY_TABLE, list),
});
