import { GamePanel } from '../../components/app/GamePanel.tsx';
import { watchFragment } from '../../lib/platform/fragment.ts';
import { createWebStore } from '../../lib/platform/web-store.ts';
import { createMemoryStore } from '../../lib/storage/memory-store.ts';
import type { Store } from '../../lib/storage/store.ts';
import { mountPage } from '../mount/page.tsx';

function openStore(): { store: Store; isForgetful: boolean } {
  try {
    return { store: createWebStore(localStorage, 'tilebreak'), isForgetful: false };
  } catch {
    return { store: createMemoryStore(), isForgetful: true };
  }
}

const { store, isForgetful } = openStore();
mountPage(store, <GamePanel />, {
  surface: 'tab',
  isForgetful,
  fragment: watchFragment(),
  site: location.origin + location.pathname,
});
