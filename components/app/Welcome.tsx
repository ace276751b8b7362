import { type IconNode, Pin, Puzzle, X } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BRAND } from '../../lib/brand.ts';
import type { ToolbarButton } from '../../lib/models/host.ts';
import { Icon, IconButton } from '../ui/Icon.tsx';
import { useMessages } from '../ui/use-messages.ts';
import { type Host, useApp } from './context.ts';
import { useLoaded } from './hooks/use-loaded.ts';
import { useFlag } from './hooks/use-records.ts';
import '../game-parts/beside.css';
import './Welcome.css';

const loadButton = async (host: Host): Promise<ToolbarButton | undefined> =>
  host.readToolbarButton?.();

function PopupTip({ isPinned, shortcut }: ToolbarButton): VNode {
  const t = useMessages('welcome');
  const picture = (shape: IconNode, name: string): VNode => (
    <span role="img" aria-label={name} title={name}>
      <Icon shape={shape} />
    </span>
  );
  return (
    <p class="welcome-note">
      {isPinned
        ? t.pinned
        : t.pin({
            puzzle: () => picture(Puzzle, t.extensions),
            pin: () => picture(Pin, t.pinButton),
          })}{' '}
      {shortcut && t.shortcut({ keys: () => <kbd>{shortcut}</kbd> })}
    </p>
  );
}

type Props = { isBoardInUse: boolean; children: ComponentChildren };

/** The welcome stands beside the board or, where there is no room, over its last rows until they are needed. */
export function Welcome({ isBoardInUse, children }: Props): VNode | null {
  const t = useMessages('welcome');
  const button = useLoaded(useApp().host, loadButton);
  const [, setWelcomed] = useFlag('welcomed');
  const [isClosed, setClosed] = useState(false);
  if (isClosed || button === 'loading') return null;

  function close(): void {
    setWelcomed(true);
    setClosed(true);
  }

  return (
    <div class={`welcome-place ${isBoardInUse ? 'board-in-use' : ''}`}>
      <section class="welcome beside" aria-label={t.heading(BRAND)}>
        <h2>{t.heading(BRAND)}</h2>
        <IconButton shape={X} label={t.dismiss} onClick={close} />
        {children}
        {button && <PopupTip {...button} />}
      </section>
    </div>
  );
}
