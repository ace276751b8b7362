import type { TargetedEvent, VNode } from 'preact';
import type { Import } from '../../../lib/backup/import.ts';
import { checkSize } from '../../../lib/backup/text.ts';
import { importMessages } from '../../../lib/messages/en/import.ts';
import type { OfferImport } from '../../shared/game-views.ts';
import { ImportForm } from '../../shared/ImportForm.tsx';
import { useMessages } from '../../shared/use-messages.ts';

export type InputProps = { offer: OfferImport; parse(text: string): Promise<Import> };

/** Unlike `Blob.text`, a `FileReader` honours a byte-order mark, as Notepad writes for UTF-16. */
function readText(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
  });
}

export function FileInput({ offer, parse }: InputProps): VNode {
  const t = useMessages(importMessages);

  function onChange({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    if (!file) return;
    offer(async () => {
      checkSize(file.size);
      return parse(await readText(file));
    });
    // So that choosing the same file again counts as a change.
    input.value = '';
  }

  return (
    <>
      <p>{t.fileHint}</p>
      <label class="button primary file">
        {t.chooseFile}
        <input type="file" onChange={onChange} />
      </label>
    </>
  );
}

export function PasteInput({ offer, parse }: InputProps): VNode {
  const t = useMessages(importMessages);
  return (
    <ImportForm name="paste" offer={offer} read={(field) => parse(field('text'))}>
      <label>
        {t.pasteLabel}
        <textarea name="text" rows={7} spellcheck={false} placeholder='{"gamesPlayed": 212, …}' />
      </label>
    </ImportForm>
  );
}
