import type { VNode } from 'preact';
import { quartilesEmbedMessages } from '../../../lib/messages/en/quartiles/embed.ts';
import { wordsIn } from '../../../lib/widget/options.ts';
import type { EmbedFieldProps, EmbedForm } from '../../shared/embed-form.ts';
import { useMessages } from '../../shared/use-messages.ts';

function OwnBoardField({ bind }: EmbedFieldProps): VNode {
  const t = useMessages(quartilesEmbedMessages);
  return (
    <label>
      {t.words}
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
  ownPuzzles: (messages) => [['board', messages(quartilesEmbedMessages).ownBoard]],
  firstFields: { board: 'butterfly dragonfly grasshopper caterpillar centipede' },
  colours: (messages) => [
    ['--tilebreak-highlight', messages(quartilesEmbedMessages).tiles, '#2563d4'],
  ],
  OwnPuzzle: OwnBoardField,
};
