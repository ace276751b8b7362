import { GamePanel } from '../../components/app/GamePanel.tsx';
import { createExtensionStore } from '../../lib/platform/extension-store.ts';
import { browserTopSites } from '../../lib/platform/top-sites.ts';
import { mountPage } from '../mount/page.tsx';

const startsWithImport = location.hash === '#import';
// So that a reload does not open the dialog again.
if (startsWithImport) history.replaceState(null, '', location.pathname);

mountPage(createExtensionStore(), <GamePanel />, {
  surface: 'tab',
  isExtension: true,
  startsWithImport,
  topSites: browserTopSites,
});
