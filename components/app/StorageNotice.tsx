import type { VNode } from 'preact';
import type { App } from '../shared/context.ts';
import { useApp } from '../shared/context.ts';
import '../shared/notice.css';

type Trouble = [text: string, actions: Record<string, () => void>];

async function undoReset(app: App): Promise<void> {
  const { createPlayerData } = await app.loader.load(
    () => import('../../lib/models/player-data.ts'),
  );
  const playerData = createPlayerData(app);
  await playerData.import(await playerData.cleared());
}

function troubleOf(app: App): Trouble | undefined {
  const { recordStore, settings, host } = app;
  const failure = recordStore.failure.value;
  if (host.isStorageRefused)
    return ['This browser refuses storage here, so your games last only until you leave.', {}];
  if (failure) {
    const text = app.screen.value
      ? `Your latest moves are not saved yet (${failure}). Play on: saving is tried again by itself.`
      : `Your saved games could not be read (${failure}). Nothing has been changed.`;
    return [text, { 'Try again': recordStore.catchUp }];
  }
  if (settings.resetHeard.current.value) {
    const dismiss = (): void => settings.resetHeard.set(false);
    const undo = (): Promise<void> => undoReset(app).then(dismiss, recordStore.catchUp);
    return ['Your stats were reset on another device.', { 'Bring them back': undo, OK: dismiss }];
  }
  if (settings.damageFound.current.value) {
    return [
      'A saved record was damaged and has been set aside. Everything else is intact.',
      { OK: () => settings.damageFound.set(false) },
    ];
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
