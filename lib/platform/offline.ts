import { Workbox } from 'workbox-window';
import { type OfflineState, SAVED_AMOUNTS } from '../offline.ts';

/** Firefox stops a worker that has had no event for 30 s. A failed download is tried again too. */
const REMINDER_MS = 20_000;

/** Starts the site's service worker, keeps it saving until it has every file, and reports how far it is. */
export function saveForOffline(
  languages: string[],
  report: (state: OfflineState) => void,
  until: AbortSignal,
): void {
  // Plain http has no service workers, and a private window may refuse them. The game plays online.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) {
    report('refused');
    return;
  }

  function hear(state: OfflineState): void {
    if (state === 'all' || state === 'refused') clearInterval(reminder);
    report(state);
  }

  async function remind(): Promise<void> {
    try {
      const found = await workers?.getRegistration();
      // A site further up the path may have a worker of its own.
      if (found?.active && found.scope === new URL('./', location.href).href) {
        found.active.postMessage(languages);
        return;
      }
      hear('none');
      await workers?.register('sw.js');
    } catch (error) {
      // A TypeError is a failed download.
      if (!(error instanceof TypeError)) hear('refused');
    }
  }

  const reminder = setInterval(remind, REMINDER_MS);
  workers.addEventListener(
    'message',
    ({ data }) => {
      const amount = SAVED_AMOUNTS.find((one) => one === data);
      if (amount) hear(amount);
    },
    { signal: until },
  );
  workers.addEventListener('controllerchange', remind, { signal: until });
  addEventListener('online', remind, { signal: until });
  until.addEventListener('abort', () => clearInterval(reminder));
  remind();
}

/**
 * Calls back once a newer version of the site is saved, with the way to switch to it. It may be
 * waiting, or another tab may have switched, which takes this version's files away.
 */
export function watchForUpdate(offer: (update: () => void) => void): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) return;
  let isControlled = !!workers.controller;
  const workbox = new Workbox('sw.js');
  let isAsked = false;
  workbox.addEventListener('waiting', () =>
    offer(() => {
      isAsked = true;
      workbox.messageSkipWaiting();
    }),
  );
  workers.addEventListener('controllerchange', () => {
    if (isAsked) location.reload();
    // On a first visit, the first change is that of this very version taking the page.
    else if (isControlled) offer(() => location.reload());
    isControlled = true;
  });
  // Where workers are refused, `saveForOffline` says so.
  workbox.register().catch(() => {});
}
