import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cleared } from '../../../lib/models/player-data.ts';
import { Group, onSingleClick } from '../../ui/controls.tsx';
import { Report } from '../../ui/Report.tsx';
import { useMessages } from '../../ui/use-messages.ts';
import { useApp } from '../context.ts';
import type { GameData, Removal } from '../game-views.ts';
import { lazy } from '../lazy.tsx';
import { BringStreakButton } from './BringStreakButton.tsx';
import { BrowserStorage } from './BrowserStorage.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { ExportButton } from './ExportButton.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { PastResets } from './PastResets.tsx';
import { SyncState } from './SyncState.tsx';
import { usePlayerData } from './use-data.ts';
import { useTask } from './use-task.tsx';

// It has a library for QR codes.
const SendDialog = lazy(async () => (await import('./SendDialog.tsx')).SendDialog);

export function DataSettings({ games }: { games: readonly GameData[] }): VNode {
  const t = useMessages('playerData');
  const { host } = useApp();
  const playerData = usePlayerData();
  const task = useTask();
  const [dialog, setDialog] = useState<VNode>();
  const close = (): void => setDialog(undefined);

  const [justCleared, setJustCleared] = useState<Cleared>();

  const undo = (cleared: Cleared): Promise<void> =>
    task.run(async () => {
      await playerData.undoReset(cleared, games);
      setJustCleared(undefined);
      return t.wasUndone;
    });

  function ask({ title, action, warning, run }: Removal): void {
    const confirm = (): Promise<void> => task.run(run);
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
    async run() {
      const cleared = await playerData.reset();
      setJustCleared(cleared);
      if (cleared) return t.wasReset;
      return host.isExtension ? t.wasResetElsewhere : t.nothingToReset;
    },
  };

  const announced = task.message === t.wasReset ? justCleared : undefined;
  return (
    <Group title={t.heading}>
      <div class="setting data-buttons">
        {games.some(({ TypedInput }) => TypedInput) && (
          <BringStreakButton look="button whole-row" />
        )}
        <button
          type="button"
          class="button whole-row"
          onClick={() => setDialog(<SendDialog onClose={close} />)}
        >
          {t.send}
        </button>
        <ExportButton task={task}>{t.export}</ExportButton>
        <button type="button" class="button" onClick={openImport}>
          {t.import}
        </button>
        <button type="button" class="button danger" onClick={() => ask(reset)}>
          {t.reset}
        </button>
      </div>
      <Report text={task.message} isGood={!task.hasFailed}>
        {announced && (
          <button type="button" class="link" onClick={onSingleClick(() => undo(announced))}>
            {t.undo}
          </button>
        )}
      </Report>
      {/* These change while Settings is open, and would move any buttons under them. */}
      {host.isExtension ? <SyncState /> : !host.isStorageRefused && <BrowserStorage />}
      <PastResets except={announced?.key} onUndo={undo} />
      {games.map(({ ImportedStats }) => ImportedStats && <ImportedStats onRemove={ask} />)}
      {dialog}
    </Group>
  );
}
