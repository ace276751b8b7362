import { NewTab } from '../../components/app/new-tab/NewTab.tsx';
import { createExtensionStore } from '../../lib/platform/extension-store.ts';
import { browserTopSites } from '../../lib/platform/top-sites.ts';
import { mountPage } from '../mount/page.tsx';

mountPage(createExtensionStore(), <NewTab />, {
  surface: 'newtab',
  isExtension: true,
  topSites: browserTopSites,
});
