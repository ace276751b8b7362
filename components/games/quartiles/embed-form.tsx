import type { VNode } from 'preact';
import { pastedLine } from '../../../lib/embed/wording.ts';
import { QUARTILES } from '../../../lib/games/quartiles/rules/puzzle.ts';
import {
  boardDesignOf,
  quartilesSnippet,
  SAMPLE_BOARD,
} from '../../../lib/games/quartiles/rules/snippet.ts';
import { entryProblemText } from '../../../lib/games/quartiles/wording.ts';
import { ENGLISH } from '../../../lib/words/languages/english.ts';
import type { EmbedFieldProps, EmbedForm } from '../../embed/embed-form.ts';
import { ListField } from '../../embed/ListField.tsx';
import { WordTable } from '../../game-parts/WordTable.tsx';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';

function OwnBoardField({ design, setFields }: EmbedFieldProps): VNode {
  const t = useMessages('quartilesEmbed');
  const common = useMessages('pastedList');
  const messages = useAllMessages();
  const board = boardDesignOf(design);
  const { rows, entries, questions, code, codeError } = board;
  const isMiscounted = !code && questions.length === 0 && entries.length !== QUARTILES;
  return (
    <ListField
      design={design}
      label={t.words}
      value={design.fields.board ?? SAMPLE_BOARD}
      list={board}
      problems={[
        ...(codeError ? [codeError.problem] : []),
        ...(isMiscounted ? [t.wordCount({ needed: QUARTILES, count: entries.length })] : []),
        ...rows.flatMap(({ line, text, problem }) =>
          problem
            ? common.problem({
                ...pastedLine(line, text),
                problem: entryProblemText(messages, problem),
              })
            : [],
        ),
      ]}
      setFields={setFields}
      onInput={(text) => setFields({ board: text })}
    >
      <WordTable
        place={common.number}
        count={entries.length}
        rows={rows.map(({ word, problem }, index) => ({
          place: String(index + 1),
          word: ENGLISH.display(word),
          isFaulty: !!problem,
        }))}
      />
      {entries.some(({ clue }) => clue) && <p class="aside">{t.noClues}</p>}
    </ListField>
  );
}

export const embedForm: EmbedForm = {
  ...quartilesSnippet,
  ownPuzzles: (messages) => [['board', messages('quartilesEmbed').ownBoard]],
  colours: (messages) => [['--tilebreak-highlight', messages('quartilesEmbed').tiles, '#2563d4']],
  OwnPuzzle: OwnBoardField,
};
