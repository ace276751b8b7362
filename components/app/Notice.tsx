import type { VNode } from 'preact';
import { useApp } from '../shared/context.ts';
import './Notice.css';

type Content = { text: string; action?: string; onClick?: () => void };

function useContent(): Content {
  const { ledger, settings, host } = useApp();
  if (host.isForgetful) {
    return { text: 'This browser refuses storage here, so your games last only until you leave.' };
  }
  const failure = ledger.failure.value;
  if (!failure) {
    return {
      text: 'A saved record was damaged and has been set aside. Everything else is intact.',
      action: 'OK',
      onClick: () => settings.damageFound.set(false),
    };
  }
  const text = ledger.isOpen.value
    ? `Your latest moves are not saved yet (${failure}). Play on: saving is tried again by itself.`
    : `Your saved games could not be read (${failure}). Nothing has been changed.`;
  return { text, action: 'Try again', onClick: ledger.catchUp };
}

/** Trouble with what is stored. */
export function Notice(): VNode {
  const { text, action, onClick } = useContent();
  return (
    <div class="notice" role="alert">
      <p>{text}</p>
      {action && (
        <button type="button" class="link" onClick={onClick}>
          {action}
        </button>
      )}
    </div>
  );
}
