import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

export type Visit = { slowdown?: number; before?: string };

/** Opens pages of one build. Page code is given as text, which no compiler rewrites. */
export type Opener = {
  open(page: string, visit?: Visit): Promise<Page>;
  close(): Promise<void>;
};

/** A browser with the built extension. */
export type Lab = Opener & {
  /** A page that Puppeteer has not entered: its helpers would add a second realm to the heap. */
  openUntouched(page: string): Promise<CDPSession>;
};

/** A page of someone else's with a game's element on it, at the name that `hostOf` gives. */
export const hostOf = (game: string): string => `host-${game}.html`;

export function addHostPages(project: string, folder: string): void {
  cpSync(join(project, 'dist'), join(folder, 'widget'), { recursive: true });
  for (const { id } of GAMES) {
    const body = `<script type="module" src="widget/tilebreak.js"></script><${id}-game></${id}-game>`;
    writeFileSync(join(folder, hostOf(id)), `<!doctype html>${body}`);
  }
}

const FIRST_SCRIPT = 'first.js';

/** Firefox puts no script into an extension's page ahead of its own, so there the pages name one. */
function addFirstScript(folder: string): void {
  writeFileSync(join(folder, FIRST_SCRIPT), '');
  for (const page of ['popup.html', 'newtab.html'].map((name) => join(folder, name))) {
    const html = readFileSync(page, 'utf8');
    writeFileSync(page, html.replace('<script', `<script src="/${FIRST_SCRIPT}"></script>$&`));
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

/** `project` is the folder that was built. */
export type Setup = { name?: BrowserName; project?: string; records?: Records };

export async function openLab({
  name = 'chrome',
  project = '.',
  records,
}: Setup = {}): Promise<Lab> {
  const folder = mkdtempSync(join(tmpdir(), 'tilebreak-bench-'));
  cpSync(join(project, `.output/${name}-mv3`), folder, { recursive: true });
  addHostPages(project, folder);
  if (name === 'firefox') addFirstScript(folder);
  const browser = await launch(name, { defaultViewport: null, ...LAUNCH_OPTIONS[name] });
  const id = await browser.installExtension(folder);
  const origin = name === 'chrome' ? `chrome-extension://${id}` : `moz-extension://${FIREFOX_UUID}`;

  const open: Lab['open'] = async (path, { slowdown = 1, before = '' } = {}) => {
    const page = await browser.newPage();
    const url = `${origin}/${path}`;
    if (slowdown > 1) await page.emulateCPUThrottling(slowdown);
    if (name === 'firefox') writeFileSync(join(folder, FIRST_SCRIPT), before);
    else if (before) await page.evaluateOnNewDocument(before);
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
