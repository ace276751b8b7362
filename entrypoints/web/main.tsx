import { signal } from '@preact/signals';
import { GamePanel } from '../../components/app/GamePanel.tsx';
import { GAMES } from '../../lib/games/index.ts';
import type { OfflineState } from '../../lib/offline.ts';
import { closeDialogsOnBack } from '../../lib/platform/back-button.ts';
import { watchFragment } from '../../lib/platform/fragment.ts';
import { watchForUpdate } from '../../lib/platform/offline.ts';
import { persistAfterFirstResult } from '../../lib/platform/web/persistence.ts';
import { openWebStore } from '../../lib/platform/web/store.ts';
import { createMemoryStore } from '../../lib/storage/memory-store.ts';
import { mountPage } from '../mount/page.tsx';
import { savingView } from './offline.tsx';

const offline = signal<OfflineState>();
const update = signal<() => void>();
if (import.meta.env.PROD)
  watchForUpdate((take) => {
    update.value = take;
  });
closeDialogsOnBack(document);

const OfflineNotice = savingView(offline);

const view = (
  <>
    <GamePanel />
    <OfflineNotice />
  </>
);

openWebStore('tilebreak', GAMES).then((store) => {
  const app = mountPage(store ?? createMemoryStore(), view, {
    surface: 'tab',
    isStorageRefused: !store,
    offline,
    update,
    fragment: watchFragment(),
    site: location.origin + location.pathname,
  });
  if (store) persistAfterFirstResult(app);
});
