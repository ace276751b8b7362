import { NewTab } from '../../components/new-tab/NewTab.tsx';
import { mountExtensionPage } from '../mount/extension.ts';

mountExtensionPage(<NewTab />, { surface: 'newtab' });
