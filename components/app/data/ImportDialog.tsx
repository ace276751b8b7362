import type { FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Import } from '../../../lib/backup/import.ts';
import type { Preview } from '../../../lib/backup/preview.ts';
import { importMessages } from '../../../lib/messages/en/import.ts';
import { clearFormDrafts } from '../../../lib/models/form-draft.ts';
import { useApp } from '../../shared/context.ts';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import type { OfferImport } from '../../shared/game-views.ts';
import { IMPORT_FORMS } from '../../shared/ImportForm.tsx';
import { Segments } from '../../shared/Segments.tsx';
import { useMessages } from '../../shared/use-messages.ts';
import { ImportPreview } from './ImportPreview.tsx';
import type { InputProps } from './import-inputs.tsx';
import { FileInput, PasteInput } from './import-inputs.tsx';
import { useGameData } from './use-game-data.ts';
import { usePlayerData } from './use-player-data.ts';
import { useTask } from './use-task.tsx';

type ImportInput = FunctionComponent<InputProps>;

export function ImportDialog({ onClose }: DialogProps): VNode | null {
  const t = useMessages(importMessages);
  const { recordStore } = useApp();
  const playerData = usePlayerData();
  const games = useGameData();
  const task = useTask();
  const [{ Input }, setWay] = useState<{ Input: ImportInput }>({ Input: FileInput });
  const [pending, setPending] = useState<{ found: Import; preview: Preview }>();
  if (games === 'loading') return null;

  const ways: (readonly [ImportInput, string])[] = [
    [FileInput, t.file],
    [PasteInput, t.paste],
    ...games.flatMap(({ TypedInput }) => (TypedInput ? [[TypedInput, t.typeIn] as const] : [])),
  ];

  const offer: OfferImport = (read) =>
    task.run(async () => {
      const found = await read();
      setPending({ found, preview: await playerData.preview(found, games) });
      return undefined;
    });

  const confirm = (found: Import): Promise<void> =>
    task.run(async () => {
      await playerData.import(found, games);
      clearFormDrafts(recordStore, IMPORT_FORMS);
      setPending(undefined);
      return t.imported;
    });

  function choose(way: ImportInput): void {
    task.clear();
    setWay({ Input: way });
  }

  return (
    <Dialog title={t.title} holdsWork onClose={onClose}>
      {/* Hidden and not removed, so that Back returns to what was typed. */}
      <div class="form import" hidden={!!pending}>
        <Segments label={t.ways} options={ways} value={Input} onChange={choose} />
        <Input offer={offer} parse={(text) => playerData.parse(text, games)} />
      </div>
      {pending && (
        <ImportPreview
          preview={pending.preview}
          onBack={() => setPending(undefined)}
          onConfirm={() => confirm(pending.found)}
        />
      )}
      {task.report}
    </Dialog>
  );
}
