import type { Signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { OfflineNotice } from '../../components/app/offline/OfflineNotice.tsx';
import type { OfflineState } from '../../lib/offline/state.ts';
import { saveForOffline } from '../../lib/platform/offline.ts';

/** Starts saving the site, and gives the view that says when that is done. */
export function start(state: Signal<OfflineState | undefined>): FunctionComponent {
  if (import.meta.env.PROD) {
    saveForOffline((reported) => {
      state.value = reported;
    });
  }
  return OfflineNotice;
}
