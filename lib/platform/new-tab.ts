import { type Browser, browser } from 'wxt/browser';
import type { NewTabHost, Permission, Site } from '../models/host.ts';
import { createIconFinder } from './site-icons.ts';

/** Marks a tab that was opened to have the keyboard, so that it is not replaced in its turn. */
const WITH_KEYBOARD = '?play';

function permission(
  name: Browser.runtime.ManifestPermission,
): Permission & { isHeld(): Promise<boolean> } {
  const wanted = { permissions: [name] };
  const { onAdded, onRemoved } = browser.permissions;
  const isHeld = (): Promise<boolean> => browser.permissions.contains(wanted);
  return {
    isHeld,
    watch(report) {
      const check = (): void => void isHeld().then(report);
      check();
      for (const event of [onAdded, onRemoved]) event.addListener(check);
      return () => {
        for (const event of [onAdded, onRemoved]) event.removeListener(check);
      };
    },
    request: () => browser.permissions.request(wanted),
    async release() {
      await browser.permissions.remove(wanted);
    },
  };
}

type BrowserSite = { url: string; title?: string | null; favicon?: string | null };

async function listTopSites(): Promise<Site[]> {
  // Only Firefox takes options, and the types are Chrome's.
  const options = import.meta.env.FIREFOX ? [{ includeFavicon: true }] : [];
  const sites: BrowserSite[] = await Reflect.apply(browser.topSites.get, browser.topSites, options);
  return sites.map(({ url, title, favicon }) => ({
    url,
    title: title ?? '',
    icon: favicon?.startsWith('data:') ? favicon : undefined,
  }));
}

/** A browser keeps the keyboard in a new tab's address bar, but not in a tab that an extension opens. */
async function takeKeyboard(): Promise<void> {
  const own = await browser.tabs.getCurrent();
  // A tab that has been elsewhere would lose its history.
  const isFresh = !location.search.startsWith(WITH_KEYBOARD) && history.length <= 1;
  if (!isFresh || document.hasFocus() || !own?.id || !own.active) return;
  // Opening a tab in one of Firefox's containers takes a permission, so such a tab stays as it is.
  if ('cookieStoreId' in own && String(own.cookieStoreId).includes('container')) return;
  const { id, index, windowId } = own;
  // In Firefox, the tab that takes this one's place closes it.
  const search = import.meta.env.FIREFOX ? `${WITH_KEYBOARD}=${id}` : WITH_KEYBOARD;
  await browser.tabs.create({ url: location.pathname + search, index, windowId });
  if (!import.meta.env.FIREFOX) await browser.tabs.remove(id);
}

/** Firefox would offer the replaced tab under “Reopen closed tab”, unless it is blank when it closes. */
export async function closeReplacedTab(): Promise<void> {
  const id = Number(new URLSearchParams(location.search).get('play'));
  if (!id) return;
  // After a restart, that id is another tab's.
  history.replaceState(null, '', location.pathname + WITH_KEYBOARD);
  const { onUpdated } = browser.tabs;
  onUpdated.addListener(function closeOnceBlank(updated, { status }) {
    if (updated !== id || status !== 'complete') return;
    onUpdated.removeListener(closeOnceBlank);
    browser.tabs.remove(id);
  });
  // Only Firefox has `loadReplace`, and the types are Chrome's.
  await Reflect.apply(browser.tabs.update, browser.tabs, [
    id,
    { url: 'about:blank', loadReplace: true },
  ]);
}

export function createNewTabHost(): NewTabHost {
  const [topSites, icons] = [permission('topSites'), permission('favicon')];
  const findIcon = createIconFinder();
  const iconOf = async (url: string): Promise<string | undefined> =>
    (await icons.isHeld()) ? findIcon(url).catch(() => undefined) : undefined;
  return {
    topSites: { ...topSites, list: async () => ((await topSites.isHeld()) ? listTopSites() : []) },
    icons: import.meta.env.FIREFOX ? undefined : { ...icons, iconOf },
    takeKeyboard,
  };
}
