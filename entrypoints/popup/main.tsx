import { SquareArrowOutUpRight } from 'lucide';
import { browser } from 'wxt/browser';
import { GamePanel } from '../../components/app/GamePanel.tsx';
import { IconButton } from '../../components/shared/Icon.tsx';
import { createExtensionStore } from '../../lib/platform/extension-store.ts';
import { mountPage } from '../mount/page.tsx';

async function openInTab(sheet?: string): Promise<void> {
  await browser.tabs.create({ url: sheet ? `/play.html#${sheet}` : '/play.html' });
  // Firefox would leave the popup open over the new tab.
  window.close();
}

mountPage(
  createExtensionStore(),
  <GamePanel>
    <IconButton shape={SquareArrowOutUpRight} label="Open in a tab" onClick={() => openInTab()} />
  </GamePanel>,
  {
    surface: 'popup',
    isExtension: true,
    openInTab,
  },
);
