import type { VNode } from 'preact';
import { useApp } from '../shared/context.ts';
import { useVault } from './data/use-player-data.ts';
import '../shared/notice.css';

type Content = [text: string, actions: Record<string, () => void>];

function useContent(): Content {
  const { ledger, settings, host } = useApp();
  const vault = useVault();
  const failure = ledger.failure.value;
  if (host.isForgetful)
    return ['This browser refuses storage here, so your games last only until you leave.', {}];
  if (failure) {
    const text = ledger.isOpen.value
      ? `Your latest moves are not saved yet (${failure}). Play on: saving is tried again by itself.`
      : `Your saved games could not be read (${failure}). Nothing has been changed.`;
    return [text, { 'Try again': ledger.catchUp }];
  }
  if (settings.resetHeard.current.value) {
    const dismiss = (): void => settings.resetHeard.set(false);
    const undo = (): Promise<void> =>
      vault.cleared().then(vault.import).then(dismiss, ledger.catchUp);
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
