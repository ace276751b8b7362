import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { CDPSession, LaunchOptions, Page } from 'puppeteer-core';
import * as v from 'valibot';
import { GAMES } from '../../../lib/games/index.ts';
import type { Records } from '../../../lib/storage/store.ts';
import type { BrowserName } from '../../browsers/find.ts';
import { launch } from '../../browsers/launch.ts';
import { IDS } from '../../build/ids.ts';
import { firstScreenFiles } from '../../build/sizes.ts';

/** The same board as the page of this name, as plain HTML and CSS. */
export const staticTwin = (page: string): string => `static-${page}`;

export type Visit = { slowdown?: number; before?: string };

/** A browser with the built extension. Page code is given as text, which no compiler rewrites. */
export type Lab = {
  open(page: string, visit?: Visit): Promise<Page>;
  /** A page that Puppeteer has not entered: its helpers would add a second realm to the heap. */
  openUntouched(page: string): Promise<CDPSession>;
  close(): Promise<void>;
};

/** The page as it stands, with its shadow trees and without its scripts. */
const snapshotWith = (firstScreen: string[]): string => `(() => {
  const roots = [];
  const collect = (tree) => tree.querySelectorAll('*').forEach(({ shadowRoot: root }) => {
    if (!root) return;
    const rules = root.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
    root.append(Object.assign(document.createElement('style'), { textContent: rules.map((rule) => rule.cssText).join('') }));
    roots.push(root);
    collect(root);
  });
  collect(document);
  document.querySelectorAll('script, [rel=modulepreload]').forEach((one) => one.remove());
  // The style sheets that the board needs, and not those of the parts that have loaded since.
  document.querySelectorAll('[rel=stylesheet]').forEach((one) => {
    if (!${JSON.stringify(firstScreen)}.some((file) => file.endsWith(new URL(one.href).pathname))) one.remove();
  });
  return '<!doctype html><html>' + document.documentElement.getHTML({ shadowRoots: roots });
})()`;

/** A page of someone else's with a game's element on it, at the name that `hostOf` gives. */
export const hostOf = (game: string): string => `host-${game}.html`;

function addHostPages(folder: string): void {
  cpSync('dist', join(folder, 'widget'), { recursive: true });
  for (const { id } of GAMES) {
    const body = `<script type="module" src="widget/tilebreak.js"></script><${id}-game></${id}-game>`;
    writeFileSync(join(folder, hostOf(id)), `<!doctype html>${body}`);
  }
}

const FIREFOX_UUID = '7b1e5a0c-3d52-4c8e-9f14-6a2b8d0e4c77';

/** Long enough that asking does not slow the opening that is timed. */
const FIREFOX_POLL_MS = 700;

const LAUNCH_OPTIONS: Record<BrowserName, LaunchOptions> = {
  chrome: { args: ['--window-size=1280,800'] },
  firefox: {
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'extensions.webextensions.uuids': JSON.stringify({ [IDS.full.firefox]: FIREFOX_UUID }),
    },
  },
};

/** `pages` get a static twin, once the `records` are stored. */
export type Setup = { name?: BrowserName; pages?: string[]; records?: Records };

export async function openLab({ name = 'chrome', pages = [], records }: Setup = {}): Promise<Lab> {
  const folder = mkdtempSync(join(tmpdir(), 'tilebreak-bench-'));
  cpSync(`.output/${name}-mv3`, folder, { recursive: true });
  addHostPages(folder);
  const browser = await launch(name, { defaultViewport: null, ...LAUNCH_OPTIONS[name] });
  const id = await browser.installExtension(folder);
  const origin = name === 'chrome' ? `chrome-extension://${id}` : `moz-extension://${FIREFOX_UUID}`;

  const open: Lab['open'] = async (path, { slowdown = 1, before = '' } = {}) => {
    const page = await browser.newPage();
    const url = `${origin}/${path}`;
    if (slowdown > 1) await page.emulateCPUThrottling(slowdown);
    if (before) await page.evaluateOnNewDocument(before);
    if (name === 'chrome') await page.goto(url);
    else {
      // Firefox never reports that an extension's page has loaded.
      page.goto(url, { timeout: 0 }).catch(() => {});
      do await pause(FIREFOX_POLL_MS);
      while ((await page.evaluate('location.href').catch(() => '')) !== url);
    }
    return page;
  };

  if (records) {
    const page = await open('licenses/word-list.txt');
    await page.evaluate(`chrome.storage.local.set(${JSON.stringify(records)})`);
    await page.close();
  }

  for (const path of pages) {
    const page = await open(path);
    await page.waitForSelector('.grid');
    const firstScreen = firstScreenFiles(`${name}-mv3`, path, 'wordle');
    const snapshot = await page.evaluate(snapshotWith(firstScreen));
    writeFileSync(join(folder, staticTwin(path)), String(snapshot));
    await page.close();
  }

  return {
    open,
    async openUntouched(path) {
      const url = `${origin}/${path}`;
      await (await browser.target().createCDPSession()).send('Target.createTarget', { url });
      return (await browser.waitForTarget((target) => target.url() === url)).createCDPSession();
    },
    async close() {
      await browser.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** The numbers that a piece of page code gives. */
export async function numbersFrom(page: Page, code: string): Promise<number[]> {
  return v.parse(v.array(v.number()), await page.evaluate(code));
}
