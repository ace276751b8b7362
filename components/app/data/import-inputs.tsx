import type { TargetedEvent, VNode } from 'preact';
import { checkSize } from '../../../lib/storage/backup/text.ts';
import { useMessages } from '../../ui/use-messages.ts';
import { useApp } from '../context.ts';
import type { ImportInputProps } from '../game-views.ts';
import { ImportForm } from './ImportForm.tsx';

/** Unlike `Blob.text`, a `FileReader` honours a byte-order mark, as Notepad writes for UTF-16. */
function readText(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
  });
}

export function FileInput({ offer, parse }: ImportInputProps): VNode {
  const t = useMessages('import');
  const { openInTab } = useApp().host;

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
      {/* A file picker would close the popup. */}
      {openInTab ? (
        <button type="button" class="button primary" onClick={() => openInTab('import')}>
          {t.goOnInTab}
        </button>
      ) : (
        <label class="button primary file">
          {t.chooseFile}
          <input type="file" onChange={onChange} />
        </label>
      )}
    </>
  );
}

export function PasteInput({ offer, parse }: ImportInputProps): VNode {
  const t = useMessages('import');
  return (
    <ImportForm name="paste" offer={offer} read={(field) => parse(field('text'))}>
      <label>
        {t.pasteLabel}
        <textarea name="text" rows={7} spellcheck={false} placeholder={t.pasteExample} />
      </label>
    </ImportForm>
  );
}
