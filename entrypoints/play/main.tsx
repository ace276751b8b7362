import { GamePanel } from '../../components/app/GamePanel.tsx';
import { createExtensionStore } from '../../lib/platform/extension-store.ts';
import { watchFragment } from '../../lib/platform/fragment.ts';
import { browserTopSites } from '../../lib/platform/top-sites.ts';
import { mountPage } from '../mount/page.tsx';

mountPage(createExtensionStore(), <GamePanel />, {
  surface: 'tab',
  isExtension: true,
  fragment: watchFragment(),
  topSites: browserTopSites,
});
