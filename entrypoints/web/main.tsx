import { GamePanel } from '../../components/app/GamePanel.tsx';
import { GAMES } from '../../lib/games/index.ts';
import { watchFragment } from '../../lib/platform/fragment.ts';
import { openWebStore } from '../../lib/platform/web/store.ts';
import { createMemoryStore } from '../../lib/storage/memory-store.ts';
import { mountPage } from '../mount/page.tsx';

openWebStore('tilebreak', GAMES).then(async (store) => {
  const app = mountPage(store ?? createMemoryStore(), <GamePanel />, {
    surface: 'tab',
    isStorageRefused: !store,
    fragment: watchFragment(),
    site: location.origin + location.pathname,
  });
  if (!store) return;
  await app.afterPaint();
  const { persistAfterFirstResult } = await app.loader.load(
    () => import('../../lib/platform/web/persistence.ts'),
  );
  persistAfterFirstResult(app);
});

// Plain http has no service workers, and a private window may refuse them. The game plays online.
if (import.meta.env.PROD) {
  addEventListener('load', () => navigator.serviceWorker?.register('sw.js').catch(() => {}));
}
