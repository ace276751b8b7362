import { resolve } from 'node:path';
import { launch } from '../../scripts/browsers/launch.ts';
import { chromeIdOf, IDS } from '../../scripts/build/ids.ts';

const FIREFOX_UUID = '7b1e5a0c-3d52-4c8e-9f14-6a2b8d0e4c77';

/** A real browser with the built extension, in a throw-away profile unless one is given. */
export async function startBrowser(
  name,
  {
    edition = 'full',
    folder = `.output/${name}-mv3${edition === 'full' ? '' : `-${edition}`}`,
    motion = false,
    ...options
  } = {},
) {
  const browser = await launch(name, {
    defaultViewport: null,
    args: [
      // A popup is cut to the screen, and the headless one is only 800×600.
      '--screen-info={1280x900}',
      // The address bar's own pages take a second of processor time at each start.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
      motion ? '--force-prefers-no-reduced-motion' : '--force-prefers-reduced-motion',
    ],
    ...options,
    ...(name === 'firefox' && {
      // Lets automation into moz-extension: pages. Only for throw-away profiles.
      args: ['--remote-allow-system-access'],
      extraPrefsFirefox: {
        'extensions.webextensions.uuids': JSON.stringify({ [IDS[edition].firefox]: FIREFOX_UUID }),
        'ui.prefersReducedMotion': motion ? 0 : 1,
        ...options.extraPrefsFirefox,
      },
    }),
  });
  const id = await browser.installExtension(resolve(folder));
  const origin =
    name === 'chrome'
      ? `chrome-extension://${chromeIdOf(IDS[edition].chromeKey)}`
      : `moz-extension://${FIREFOX_UUID}`;
  const errors = [];
  const pages = [];
  let backstage = null;

  function watch(page) {
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    pages.push(page);
    return page;
  }

  async function visit(page, path, ready = '.grid, .tiles') {
    const url = path.includes('://') ? path : `${origin}/${path}`;
    if (name === 'chrome' || url.startsWith('http')) await page.goto(url);
    // In Firefox, going to an extension's page never reports that it is done.
    else page.goto(url, { timeout: 0 }).catch(() => {});
    await until(() => page.evaluate((selector) => !!document.querySelector(selector), ready));
  }

  async function open(path, { size = [1280, 720], viewport, before, ready } = {}) {
    const page = watch(await browser.newPage());
    await page.setViewport({ width: size[0], height: size[1], ...viewport });
    await before?.(page);
    await visit(page, path, ready);
    return page;
  }

  /** Runs a function in a page of the extension that has no app on it, and is kept open. */
  async function inExtension(work, ...args) {
    if (!backstage) {
      const page = await browser.newPage();
      await visit(page, 'licenses/word-list.txt', 'pre');
      backstage = page;
    }
    return backstage.evaluate(work, ...args);
  }

  async function closePages() {
    for (const page of pages.splice(0)) await page.close().catch(() => 'already closed');
  }

  /** Closes every page and leaves exactly these records in storage. */
  async function reset(records = {}) {
    await closePages();
    await until(() => inExtension(clearStorage));
    await inExtension((added) => chrome.storage.local.set(added), records);
    errors.length = 0;
  }

  return { name, browser, id, origin, errors, watch, open, inExtension, closePages, reset };
}

/** The popup edition's welcome, which would take the foreground from a page opened before it. */
export const tabOpenedOnInstall = (browser) =>
  until(async () => {
    for (const page of await browser.pages()) if (await page.$('.welcome')) return page;
  });

/** Runs in the extension. True once storage is empty and will stay so. */
async function clearStorage() {
  localStorage.clear();
  const { local, sync } = chrome.storage;
  // A pass of the background script may copy records back. Its alarm is set until it is over.
  const isIdle = !(await chrome.alarms.get('sync'));
  if ((await local.getKeys()).length + (await sync.getKeys()).length === 0) return isIdle;
  await Promise.all([sync.clear(), local.clear()]);
  return false;
}

/** Waits for a truthy answer. An error counts as "not yet": the page may be between documents. */
export async function until(ask, what = ask) {
  const deadline = Date.now() + 30_000;
  while (Date.now() < deadline) {
    const answer = await Promise.resolve()
      .then(ask)
      .catch(() => false);
    if (answer) return answer;
    await new Promise((done) => setTimeout(done, 20));
  }
  throw new Error(`Gave up waiting for ${what}`);
}
