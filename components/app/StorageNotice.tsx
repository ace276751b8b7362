import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { createPlayerData } from '../../lib/models/player-data.ts';
import { type App, useApp } from './context.ts';
import { loadGameData } from './data/use-data.ts';
import { useFlag } from './hooks/use-records.ts';
import '../ui/notice.css';

type Trouble = [text: string, actions: Record<string, () => void>];

async function undoLatestReset(app: App): Promise<void> {
  const playerData = createPlayerData(app);
  const [latest] = await playerData.resets();
  if (latest) await playerData.undoReset(latest, await loadGameData(app));
}

function useTrouble(app: App): Trouble | undefined {
  const { recordStore, host } = app;
  const [isResetHeard, setResetHeard] = useFlag('resetHeard');
  const [isDamageFound, setDamageFound] = useFlag('damageFound');
  const [isSyncFull] = useFlag('syncFull');
  const [isSyncFullSeen, setSyncFullSeen] = useFlag('syncFullSeen');
  const [isUpdatePutOff, setUpdatePutOff] = useState(false);
  const t = app.messages('storageNotice');
  const failure = recordStore.failure.value;
  if (host.isStorageRefused) return [t.refused, {}];
  if (failure) {
    const unsaved = failure.cause === 'full' ? t.noRoomToSave : t.notSaved;
    return [failure.isUnsaved ? unsaved : t.notRead, { [t.tryAgain]: recordStore.catchUp }];
  }
  if (isResetHeard) {
    const dismiss = (): void => setResetHeard(false);
    const undo = (): Promise<void> => undoLatestReset(app).then(dismiss, recordStore.catchUp);
    return [
      host.isExtension ? t.resetElsewhere : t.resetInOtherTab,
      { [t.undoReset]: undo, [t.dismiss]: dismiss },
    ];
  }
  if (isDamageFound) {
    return [t.damaged, { [t.dismiss]: () => setDamageFound(false) }];
  }
  if (isSyncFull && !isSyncFullSeen)
    return [t.syncFull, { [t.dismiss]: () => setSyncFullSeen(true) }];
  const update = host.update?.value;
  if (update && !isUpdatePutOff)
    return [t.newVersion, { [t.update]: update, [t.later]: () => setUpdatePutOff(true) }];
}

/** Trouble with what is stored, or else a newer version that has been saved. */
export function StorageNotice(): VNode | null {
  const trouble = useTrouble(useApp());
  if (!trouble) return null;
  const [text, actions] = trouble;
  return (
    <div class="notice" role="alert" part="notice">
      <p>{text}</p>
      {Object.entries(actions).map(([name, action]) => (
        <button key={name} type="button" class="link" onClick={action}>
          {name}
        </button>
      ))}
    </div>
  );
}
