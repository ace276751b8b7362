import type { VNode } from 'preact';
import { storageNoticeMessages } from '../../lib/messages/en/storage-notice.ts';
import type { App } from '../shared/context.ts';
import { useApp } from '../shared/context.ts';
import '../shared/notice.css';

type Trouble = [text: string, actions: Record<string, () => void>];

async function undoReset(app: App): Promise<void> {
  const { undoLatestReset } = await app.loader.load(() => import('./data/undo-latest-reset.ts'));
  await undoLatestReset(app);
}

function troubleOf(app: App): Trouble | undefined {
  const { recordStore, settings, host } = app;
  const t = app.messages(storageNoticeMessages);
  const failure = recordStore.failure.value;
  if (host.isStorageRefused) return [t.refused, {}];
  if (failure) {
    const text = app.screen.value ? t.notSaved(failure) : t.notRead(failure);
    return [text, { [t.tryAgain]: recordStore.catchUp }];
  }
  if (settings.resetHeard.current.value) {
    const dismiss = (): void => settings.resetHeard.set(false);
    const undo = (): Promise<void> => undoReset(app).then(dismiss, recordStore.catchUp);
    return [
      host.isExtension ? t.resetElsewhere : t.resetInOtherTab,
      { [t.undoReset]: undo, [t.dismiss]: dismiss },
    ];
  }
  if (settings.damageFound.current.value) {
    return [t.damaged, { [t.dismiss]: () => settings.damageFound.set(false) }];
  }
}

/** Trouble with what is stored, if there is any. */
export function StorageNotice(): VNode | null {
  const trouble = troubleOf(useApp());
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
