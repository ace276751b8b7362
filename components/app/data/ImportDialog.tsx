import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Import } from '../../../lib/backup/import.ts';
import type { Preview } from '../../../lib/backup/preview.ts';
import { Dialog, type DialogProps } from '../../shared/Dialog.tsx';
import { Segments } from '../../shared/Segments.tsx';
import { ImportPreview } from './ImportPreview.tsx';
import { FileInput, type Offer, PasteInput, TypedInput } from './import-inputs.tsx';
import { usePlayerData } from './use-player-data.ts';
import { useTask } from './use-task.tsx';

const WAYS = [
  [FileInput, 'File'],
  [PasteInput, 'Paste'],
  [TypedInput, 'Type in'],
] as const;

export function ImportDialog({ onClose }: DialogProps): VNode {
  const playerData = usePlayerData();
  const task = useTask();
  const [{ Input }, setWay] = useState({ Input: FileInput });
  const [pending, setPending] = useState<{ found: Import; preview: Preview }>();

  const offer: Offer = (read) =>
    task.run(async () => {
      const found = await read();
      setPending({ found, preview: await playerData.preview(found) });
      return undefined;
    });

  const confirm = (found: Import): Promise<void> =>
    task.run(async () => {
      await playerData.import(found);
      setPending(undefined);
      return 'Imported. Your stats are up to date.';
    });

  function choose(way: typeof Input): void {
    task.clear();
    setWay({ Input: way });
  }

  return (
    <Dialog title="Import" holdsWork onClose={onClose}>
      {/* Hidden and not removed, so that Back returns to what was typed. */}
      <div class="form import" hidden={!!pending}>
        <Segments label="Import from" options={WAYS} value={Input} onChange={choose} />
        <Input offer={offer} />
      </div>
      {pending && (
        <ImportPreview
          {...pending}
          onBack={() => setPending(undefined)}
          onConfirm={() => confirm(pending.found)}
        />
      )}
      {task.report}
    </Dialog>
  );
}
