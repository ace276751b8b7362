import type { TargetedEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isAsking, pasteIn, repeatsIn } from '../../../../lib/embed/word-table.ts';
import { tableOf } from '../../../../lib/games/wordle/rules/list-plan.ts';
import type { EmbedFieldProps } from '../../../embed/embed-form.ts';
import { PasteRemarks } from '../../../embed/PasteRemarks.tsx';
import { FileButton, readText } from '../../../ui/FileButton.tsx';
import { Report } from '../../../ui/Report.tsx';
import { useMessages } from '../../../ui/use-messages.ts';
import type { TableEdits } from './use-table.ts';

type Props = EmbedFieldProps & { edits: TableEdits };

/** A word list is far smaller. */
const MOST_MEGABYTES = 20;

/** Where words come in: pasted, typed or from a file. Each goes into the table once. */
export function PasteBox({ design, setFields, edits }: Props): VNode {
  const t = useMessages('wordTable');
  const { faults } = useMessages('wordleEmbed');
  const [problem, setProblem] = useState<string>();
  const typed = design.fields.typed ?? '';
  const table = tableOf(design);
  const pasted = pasteIn(table);
  const isWaiting = isAsking(table);
  const [repeats, leavesOut] = [repeatsIn(table).length, !!table.paste?.choices.repeats];

  function add(text: string): boolean {
    const refusal = refusalOf(text) ?? (edits.paste(text) ? undefined : faults['too-many']);
    setProblem(refusal);
    return !refusal;
  }

  function refusalOf(text: string): string | undefined {
    if (isWaiting) return t.answerFirst;
    if (text.length > MOST_MEGABYTES * 1e6) return t.tooLarge({ megabytes: MOST_MEGABYTES });
    if (text.includes('\0')) return t.notText;
    if (text.includes('\ufffd')) return t.notUtf8;
    return /\p{L}/u.test(text) ? undefined : t.noWords;
  }

  function onInput(event: TargetedEvent<HTMLTextAreaElement>): void {
    const box = event.currentTarget;
    const isTyping =
      event instanceof InputEvent && /Text|LineBreak|delete|history/.test(event.inputType);
    if (!typed && !isTyping && add(box.value)) box.value = '';
    else setFields({ typed: box.value });
  }

  function addTyped(): void {
    if (add(typed)) setFields({ typed: '' });
  }

  async function addFile(file: File): Promise<void> {
    if (file.size > MOST_MEGABYTES * 1e6) setProblem(t.tooLarge({ megabytes: MOST_MEGABYTES }));
    else add(await readText(file));
  }

  return (
    <div class="list-field">
      <div class="form">
        <label>
          {t.box}
          <textarea
            rows={4}
            value={typed}
            placeholder={t.boxHelp}
            spellcheck={false}
            autocapitalize="off"
            onInput={onInput}
          />
        </label>
        <div class="list-buttons">
          <button
            type="button"
            class={typed.trim() ? 'button primary' : 'button'}
            disabled={!typed.trim()}
            onClick={addTyped}
          >
            {t.addTyped}
          </button>
          <FileButton label={t.chooseFile} accept=".csv,.tsv,.txt" onChoose={addFile} />
        </div>
        <Report text={problem} />
      </div>
      <div class="understood">
        <p role="status">
          {pasted &&
            !isWaiting &&
            t.added({ count: pasted.entries.length - (leavesOut ? repeats : 0) })}
        </p>
        {repeats > 0 && !leavesOut && !isWaiting && (
          <p>
            {t.repeats({ count: repeats })}{' '}
            <button type="button" class="link" onClick={() => edits.choose({ repeats: 'skip' })}>
              {t.leaveOutRepeats}
            </button>
          </p>
        )}
        {typed.trim() && <p class="fault">{t.notAddedYet}</p>}
        {pasted && table.paste && (
          <PasteRemarks list={pasted} choices={table.paste.choices} choose={edits.choose} />
        )}
        {isWaiting && (
          <button type="button" class="link" onClick={edits.dropPaste}>
            {t.dropPaste}
          </button>
        )}
      </div>
    </div>
  );
}
