import type { VNode } from 'preact';
import type { DialogProps } from '../ui/Dialog.tsx';
import { AboutDialog } from './AboutDialog.tsx';
import { useApp } from './context.ts';
import { ImportDialog } from './data/ImportDialog.tsx';
import type { GameDialogName } from './game-views.ts';
import { usePastedLink } from './hooks/use-pasted-link.ts';
import { LinkDialog } from './LinkDialog.tsx';
import { SettingsDialog } from './settings/SettingsDialog.tsx';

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

/** The dialog that the header or the footer has asked for, and the one for the address or a paste. */
export function PanelDialogs({ name, onClose, onLinkOpened }: Props): VNode | false {
  const { host, recordStore } = useApp();
  const { fragment } = host;
  const [pasted, forgetPasted] = usePastedLink();
  const asked = fragment?.value || pasted;
  function dismiss(): void {
    forgetPasted();
    if (fragment) fragment.value = '';
  }
  return (
    recordStore.isOpen.value && (
      <>
        {name && <NamedDialog name={name} onClose={onClose} onLinkOpened={onLinkOpened} />}
        {asked === 'import' && <ImportDialog onClose={dismiss} />}
        {asked === 'settings' && <SettingsDialog onClose={dismiss} />}
        {asked && asked !== 'import' && asked !== 'settings' && (
          <LinkDialog key={asked} link={asked} onOpened={onLinkOpened} onClose={dismiss} />
        )}
      </>
    )
  );
}
