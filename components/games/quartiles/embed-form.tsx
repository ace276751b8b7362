import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { hasQuestions } from '../../../lib/embed/paste/index.ts';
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
import { PasteRemarks } from '../../embed/PasteRemarks.tsx';
import { useAllMessages, useMessages } from '../../ui/use-messages.ts';

function OwnBoardField({ design, setFields }: EmbedFieldProps): VNode {
  const t = useMessages('quartilesEmbed');
  const common = useMessages('pastedList');
  const messages = useAllMessages();
  const id = useId();
  const board = boardDesignOf(design);
  const { rows, entries, code, codeError } = board;
  const isMiscounted = !code && !hasQuestions(board) && entries.length !== QUARTILES;
  const problems = [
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
  ];
  return (
    <div class="list-field">
      <div class="form">
        <label>
          {t.words}
          <textarea
            rows={6}
            value={design.fields.board ?? SAMPLE_BOARD}
            spellcheck={false}
            autocapitalize="off"
            aria-invalid={problems.length > 0 || hasQuestions(board)}
            aria-describedby={id}
            onInput={(event) => setFields({ board: event.currentTarget.value })}
          />
        </label>
      </div>
      <div class="understood">
        <div id={id} class="remarks" aria-live="polite">
          {problems.map((problem) => (
            <p class="fault">{problem}</p>
          ))}
        </div>
        <PasteRemarks list={board} choices={design.fields} choose={setFields} />
        {problems.length === 0 && rows.length > 0 && (
          <p>
            <b translate={false}>{messages.list(rows.map(({ word }) => ENGLISH.display(word)))}</b>
          </p>
        )}
        {entries.some(({ clue }) => clue) && <p class="aside">{t.noClues}</p>}
      </div>
    </div>
  );
}

export const embedForm: EmbedForm = {
  ...quartilesSnippet,
  ownPuzzles: (messages) => [['board', messages('quartilesEmbed').ownBoard]],
  colours: (messages) => [['--tilebreak-highlight', messages('quartilesEmbed').tiles, '#2563d4']],
  OwnPuzzle: OwnBoardField,
};
