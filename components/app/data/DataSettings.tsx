import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../../shared/context.ts';
import { Group } from '../../shared/controls.tsx';
import type { GameData, Removal } from '../../shared/game-views.ts';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { ExportButton } from './ExportButton.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { SyncState } from './SyncState.tsx';
import { usePlayerData } from './use-player-data.ts';
import { useTask } from './use-task.tsx';

export function DataSettings({ games }: { games: readonly GameData[] }): VNode {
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

  const reach = host.isExtension ? ' on this device and on those that sync with it' : '';
  const reset: Removal = {
    title: 'Reset your stats?',
    action: 'Reset',
    warning: `This clears your results, streaks and imported records${reach}. Today’s dailies and your settings stay. Importing a backup undoes it.`,
    run: playerData.reset,
    done: 'Your stats were reset.',
  };

  return (
    <Group title="Your data">
      {host.isExtension && <SyncState />}
      {games.map(({ ImportedStats }) => ImportedStats && <ImportedStats onRemove={ask} />)}
      <div class="setting data-buttons">
        <ExportButton task={task}>Export</ExportButton>
        <button type="button" class="button" onClick={openImport}>
          Import…
        </button>
        <button type="button" class="button danger" onClick={() => ask(reset)}>
          Reset stats…
        </button>
      </div>
      {task.report}
      {dialog}
    </Group>
  );
}
