import { SquareArrowOutUpRight } from 'lucide';
import { browser } from 'wxt/browser';
import { GamePanel } from '../../components/app/GamePanel.tsx';
import { IconButton } from '../../components/shared/Icon.tsx';
import { mountExtensionPage } from '../mount/extension.ts';

async function openInTab(sheet?: string): Promise<void> {
  await browser.tabs.create({ url: sheet ? `/play.html#${sheet}` : '/play.html' });
  // Firefox would leave the popup open over the new tab.
  window.close();
}

mountExtensionPage(
  <GamePanel>
    <IconButton shape={SquareArrowOutUpRight} label="Open in a tab" onClick={() => openInTab()} />
  </GamePanel>,
  { surface: 'popup', openInTab },
);
