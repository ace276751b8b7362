import { NewTab } from '../../components/new-tab/NewTab.tsx';
import { closeReplacedTab } from '../../lib/platform/new-tab.ts';
import { mountExtensionPage } from '../mount/extension.ts';

closeReplacedTab();
mountExtensionPage(<NewTab />, { surface: 'newtab' });
