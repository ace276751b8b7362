import type { VNode } from 'preact';
import { SharedGameDialog } from '../friends/SharedGameDialog.tsx';
import type { DialogProps } from '../ui/Dialog.tsx';
import { AboutDialog } from './AboutDialog.tsx';
import { destinationOf } from './asked.ts';
import { useApp } from './context.ts';
import { ImportDialog } from './data/ImportDialog.tsx';
import type { GameDialogName } from './game-views.ts';
import { usePastedLink } from './hooks/use-pasted-link.ts';
import { LinkDialog } from './LinkDialog.tsx';
import { lazy } from './lazy.tsx';
import { SettingsDialog } from './settings/SettingsDialog.tsx';

// It has libraries for chats, zips and spreadsheets.
const FriendsDialog = lazy(
  async () => (await import('../friends/FriendsDialog.tsx')).FriendsDialog,
);

export type DialogName = GameDialogName | 'settings' | 'about';

type Props = DialogProps & { name: DialogName | undefined; onLinkOpened?(): void };

function NamedDialog({
  name,
  onClose,
  onLinkOpened,
}: Props & { name: DialogName }): VNode | undefined {
  const screen = useApp().screen.value;
  if (name === 'settings') return <SettingsDialog onClose={onClose} onLinkOpened={onLinkOpened} />;
  if (name === 'about') return <AboutDialog onClose={onClose} />;
  return screen && <screen.Dialog name={name} onClose={onClose} />;
}

function AskedDialog({
  text,
  onClose,
  onLinkOpened,
}: Omit<Props, 'name'> & { text: string }): VNode {
  const destination = destinationOf(useApp().games, text);
  if (text === 'import') return <ImportDialog onClose={onClose} />;
  if (text === 'settings') return <SettingsDialog onClose={onClose} />;
  if (text === 'friends') return <FriendsDialog onClose={onClose} />;
  if (destination === 'friends') return <FriendsDialog pasted={text} onClose={onClose} />;
  if (destination === 'dailies') return <ImportDialog code={text} onClose={onClose} />;
  if (destination === 'shared-game')
    return <SharedGameDialog text={text} onOpened={onLinkOpened} onClose={onClose} />;
  return <LinkDialog link={text} onOpened={onLinkOpened} onClose={onClose} />;
}

/** The dialog that the header or the footer has asked for, and the one for the address or a paste. */
export function PanelDialogs({ name, onClose, onLinkOpened }: Props): VNode | false {
  const { asked, recordStore, games } = useApp();
  usePastedLink();
  const text = asked.value;
  // It stays as it is when more is pasted onto it.
  const isFriends = text === 'friends' || destinationOf(games, text) === 'friends';
  function dismiss(): void {
    // A dialog may have asked for another as it closed.
    if (asked.peek() === text) asked.value = '';
  }
  return (
    recordStore.isOpen.value && (
      <>
        {name && <NamedDialog name={name} onClose={onClose} onLinkOpened={onLinkOpened} />}
        {text && (
          <AskedDialog
            key={isFriends ? 'friends' : text}
            text={text}
            onClose={dismiss}
            onLinkOpened={onLinkOpened}
          />
        )}
      </>
    )
  );
}
