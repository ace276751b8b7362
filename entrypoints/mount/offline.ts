import { signal } from '@preact/signals';
import { lazy } from '../../components/shared/lazy.tsx';
import type { OfflineState } from '../../lib/offline/state.ts';

// This folder is part of the shell's chunk. In the site's own, an `import()` would cost twice as much.

export const offline = signal<OfflineState>();

/** Once the site is painted, this starts saving it for offline use, and says when that is done. */
export const OfflineNotice = lazy(
  async () => (await import('../web/offline.tsx')).savingView(offline),
  'after-paint',
);
