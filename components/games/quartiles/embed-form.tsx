import type { VNode } from 'preact';
import { wordsIn } from '../../../lib/widget/options.ts';
import type { EmbedFieldProps, EmbedForm } from '../../shared/embed-form.ts';

function OwnBoardField({ bind }: EmbedFieldProps): VNode {
  return (
    <label>
      Five words of 8 to 16 letters, or a link from the game’s creator
      <textarea rows={3} {...bind('board')} />
    </label>
  );
}

export const embedForm: EmbedForm = {
  tag: 'quartiles-game',
  isSinglePuzzle: ({ puzzle }) => puzzle === 'board',
  attributesOf: ({ puzzle, fields }) => ({
    words: puzzle === 'board' && wordsIn(fields.board ?? '').join(' '),
  }),
  ownPuzzles: [['board', 'My five words']],
  firstFields: { board: 'butterfly dragonfly grasshopper caterpillar centipede' },
  colours: [['--tilebreak-highlight', 'Tiles', '#2563d4']],
  OwnPuzzle: OwnBoardField,
};
