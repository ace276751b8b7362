import { GamePanel } from '../../components/app/GamePanel.tsx';
import { watchFragment } from '../../lib/platform/fragment.ts';
import { mountExtensionPage } from '../mount/extension.ts';

mountExtensionPage(<GamePanel />, { surface: 'tab', fragment: watchFragment() });
