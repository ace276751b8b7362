import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { playerDataMessages } from '../../../lib/messages/en/player-data.ts';
import { useApp } from '../../shared/context.ts';
import { Group } from '../../shared/controls.tsx';
import type { GameData, Removal } from '../../shared/game-views.ts';
import { useMessages } from '../../shared/use-messages.ts';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { ExportButton } from './ExportButton.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { SyncState } from './SyncState.tsx';
import { usePlayerData } from './use-player-data.ts';
import { useTask } from './use-task.tsx';

export function DataSettings({ games }: { games: readonly GameData[] }): VNode {
  const t = useMessages(playerDataMessages);
  const { host } = useApp();
  const playerData = usePlayerData();
  const task = useTask();
  const [dialog, setDialog] = useState<VNode>();
  const close = (): void => setDialog(undefined);

  function ask({ title, action, warning, run, done }: Removal): void {
    const confirm = (): Promise<void> => task.run(() => run().then(() => done));
    setDialog(
      <ConfirmDialog title={title} action={action} onConfirm={confirm} onClose={close}>
        {warning}
      </ConfirmDialog>,
    );
  }

  function openImport(): void {
    // A file picker would close the popup.
    if (host.openInTab) host.openInTab('import');
    else setDialog(<ImportDialog onClose={close} />);
  }

  const reset: Removal = {
    title: t.resetTitle,
    action: t.confirmReset,
    warning: host.isExtension ? t.resetWarningWithSync : t.resetWarning,
    run: playerData.reset,
    done: t.wasReset,
  };

  return (
    <Group title={t.heading}>
      {host.isExtension && <SyncState />}
      {games.map(({ ImportedStats }) => ImportedStats && <ImportedStats onRemove={ask} />)}
      <div class="setting data-buttons">
        <ExportButton task={task}>{t.export}</ExportButton>
        <button type="button" class="button" onClick={openImport}>
          {t.import}
        </button>
        <button type="button" class="button danger" onClick={() => ask(reset)}>
          {t.reset}
        </button>
      </div>
      {task.report}
      {dialog}
    </Group>
  );
}
