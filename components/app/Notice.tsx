import type { VNode } from 'preact';
import { useApp } from '../shared/context.ts';
import { usePlayerData } from './data/use-player-data.ts';
import '../shared/notice.css';

type Content = [text: string, actions: Record<string, () => void>];

function useContent(): Content {
  const { recordStore, settings, host } = useApp();
  const playerData = usePlayerData();
  const failure = recordStore.failure.value;
  if (host.isStorageRefused)
    return ['This browser refuses storage here, so your games last only until you leave.', {}];
  if (failure) {
    const text = recordStore.isOpen.value
      ? `Your latest moves are not saved yet (${failure}). Play on: saving is tried again by itself.`
      : `Your saved games could not be read (${failure}). Nothing has been changed.`;
    return [text, { 'Try again': recordStore.catchUp }];
  }
  if (settings.resetHeard.current.value) {
    const dismiss = (): void => settings.resetHeard.set(false);
    const undo = (): Promise<void> =>
      playerData.cleared().then(playerData.import).then(dismiss, recordStore.catchUp);
    return ['Your stats were reset on another device.', { 'Bring them back': undo, OK: dismiss }];
  }
  return [
    'A saved record was damaged and has been set aside. Everything else is intact.',
    { OK: () => settings.damageFound.set(false) },
  ];
}

/** Trouble with what is stored. */
export function Notice(): VNode {
  const [text, actions] = useContent();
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
