import { GamePanel } from '../../components/app/GamePanel.tsx';
import { GAMES } from '../../lib/games/index.ts';
import { watchFragment } from '../../lib/platform/fragment.ts';
import { openWebStore } from '../../lib/platform/web/store.ts';
import { createMemoryStore } from '../../lib/storage/memory-store.ts';
import { OfflineNotice, offline } from '../mount/offline.ts';
import { mountPage } from '../mount/page.tsx';

const view = (
  <>
    <GamePanel />
    <OfflineNotice />
  </>
);

openWebStore('tilebreak', GAMES).then(async (store) => {
  const app = mountPage(store ?? createMemoryStore(), view, {
    surface: 'tab',
    isStorageRefused: !store,
    offline,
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
