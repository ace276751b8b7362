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
  const isFresh = location.search !== WITH_KEYBOARD && history.length <= 1;
  if (!isFresh || document.hasFocus() || !own?.id || !own.active) return;
  const { id, index, windowId } = own;
  await browser.tabs.create({ url: location.pathname + WITH_KEYBOARD, index, windowId });
  await browser.tabs.remove(id);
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
