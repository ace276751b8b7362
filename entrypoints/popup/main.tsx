import { SquareArrowOutUpRight } from 'lucide';
import type { VNode } from 'preact';
import { browser } from 'wxt/browser';
import { GamePanel } from '../../components/app/GamePanel.tsx';
import { IconButton } from '../../components/ui/Icon.tsx';
import { useMessages } from '../../components/ui/use-messages.ts';
import { mountExtensionPage } from '../mount/extension.ts';

async function openInTab(dialog?: string): Promise<void> {
  await browser.tabs.create({ url: dialog ? `/play.html#${dialog}` : '/play.html' });
  // Firefox would leave the popup open over the new tab.
  window.close();
}

function Popup(): VNode {
  const t = useMessages('popup');
  return (
    <GamePanel>
      <IconButton shape={SquareArrowOutUpRight} label={t.openInTab} onClick={() => openInTab()} />
    </GamePanel>
  );
}

mountExtensionPage(<Popup />, {
  surface: 'popup',
  openInTab,
  closesForPickers: import.meta.env.FIREFOX,
});
