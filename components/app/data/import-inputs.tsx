import type { VNode } from 'preact';
import { checkSize } from '../../../lib/storage/backup/text.ts';
import { FileButton, readText } from '../../ui/FileButton.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { useApp } from '../context.ts';
import type { ImportInputProps } from '../game-views.ts';
import { ImportForm } from './ImportForm.tsx';

export function FileInput({ offer, parse }: ImportInputProps): VNode {
  const t = useMessages('import');
  const { openInTab } = useApp().host;

  const onChoose = (file: File): void =>
    offer(async () => {
      checkSize(file.size);
      return parse(await readText(file));
    });

  return (
    <>
      <p>{t.fileHint}</p>
      {/* A file picker would close the popup. */}
      {openInTab ? (
        <button type="button" class="button primary" onClick={() => openInTab('import')}>
          {t.goOnInTab}
        </button>
      ) : (
        <FileButton label={t.chooseFile} isPrimary onChoose={onChoose} />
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
