import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { playedIn, SOURCE_IDS, SOURCES } from '../../../lib/games/wordle/records/imported-stats.ts';
import { countOf } from '../../../lib/words/count.ts';
import { useApp } from '../../shared/context.ts';
import { Group } from '../../shared/controls.tsx';
import { formatDay } from '../../shared/format.ts';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { ExportButton } from './ExportButton.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { SyncState } from './SyncState.tsx';
import { usePlayerData } from './use-player-data.ts';
import { useTask } from './use-task.tsx';

export function DataSettings(): VNode {
  const { host } = useApp();
  const playerData = usePlayerData();
  const task = useTask();
  const [dialog, setDialog] = useState<VNode>();
  const close = (): void => setDialog(undefined);

  function ask(
    title: string,
    action: string,
    text: string,
    work: () => Promise<void>,
    done: string,
  ): void {
    const confirm = (): Promise<void> => task.run(() => work().then(() => done));
    setDialog(
      <ConfirmDialog title={title} action={action} onConfirm={confirm} onClose={close}>
        {text}
      </ConfirmDialog>,
    );
  }

  function openImport(): void {
    // A file picker would close the popup.
    if (host.openInTab) host.openInTab('import');
    else setDialog(<ImportDialog onClose={close} />);
  }

  const reach = host.isExtension ? ' on this device and on those that sync with it' : '';
  const resetText = `This clears your results, streaks and imported records${reach}. Today’s dailies and your settings stay. Importing a backup undoes it.`;

  return (
    <Group title="Your data">
      {host.isExtension && <SyncState />}
      {SOURCE_IDS.map((source) => {
        const baseline = playerData.baselineFrom(source);
        const name = SOURCES[source];
        const remove = (): void =>
          ask(
            'Remove this record?',
            'Remove',
            'Its games and its streak will leave your stats.',
            () => playerData.removeBaseline(source),
            'The record was removed.',
          );
        return (
          baseline && (
            <div key={source} class="setting">
              <div>
                {name}
                <small>
                  {countOf(playedIn(baseline), 'game')}, imported {formatDay(baseline.importedOn)}
                </small>
              </div>
              <button type="button" class="link" aria-label={`Remove: ${name}`} onClick={remove}>
                Remove
              </button>
            </div>
          )
        );
      })}
      <div class="setting data-buttons">
        <ExportButton task={task}>Export</ExportButton>
        <button type="button" class="button" onClick={openImport}>
          Import…
        </button>
        <button
          type="button"
          class="button danger"
          onClick={() =>
            ask('Reset your stats?', 'Reset', resetText, playerData.reset, 'Your stats were reset.')
          }
        >
          Reset stats…
        </button>
      </div>
      {task.report}
      {dialog}
    </Group>
  );
}
