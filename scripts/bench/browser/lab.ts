import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CDPSession, Page } from 'puppeteer-core';
import * as v from 'valibot';
import type { Records } from '../../../lib/storage/store.ts';
import { launch } from '../../browsers/launch.ts';
import { firstScreenFiles } from '../../build/sizes.ts';

/** The same board as the page of this name, as plain HTML and CSS. */
export const staticTwin = (page: string): string => `static-${page}`;

export type Visit = { slowdown?: number; before?: string };

/** Chromium with the built extension. Page code is given as text, which no compiler rewrites. */
export type Lab = {
  open(page: string, visit?: Visit): Promise<Page>;
  /** A page that Puppeteer has not entered: its helpers would add a second realm to the heap. */
  openUntouched(page: string): Promise<CDPSession>;
  store(records: Records): Promise<void>;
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

export async function openLab(pages: string[] = []): Promise<Lab> {
  const folder = mkdtempSync(join(tmpdir(), 'tilebreak-bench-'));
  cpSync('.output/chrome-mv3', folder, { recursive: true });
  const browser = await launch('chrome', {
    defaultViewport: null,
    args: ['--window-size=1280,800'],
  });
  const id = await browser.installExtension(folder);

  const open: Lab['open'] = async (path, { slowdown = 1, before = '' } = {}) => {
    const page = await browser.newPage();
    if (slowdown > 1) await page.emulateCPUThrottling(slowdown);
    if (before) await page.evaluateOnNewDocument(before);
    await page.goto(`chrome-extension://${id}/${path}`);
    return page;
  };

  for (const path of pages) {
    const page = await open(path);
    await page.waitForSelector('.grid');
    const firstScreen = firstScreenFiles('chrome-mv3', path, 'wordle');
    const snapshot = await page.evaluate(snapshotWith(firstScreen));
    writeFileSync(join(folder, staticTwin(path)), String(snapshot));
    await page.close();
  }

  return {
    open,
    async openUntouched(path) {
      const url = `chrome-extension://${id}/${path}`;
      await (await browser.target().createCDPSession()).send('Target.createTarget', { url });
      return (await browser.waitForTarget((target) => target.url() === url)).createCDPSession();
    },
    async store(records) {
      const page = await open('icon.svg');
      await page.evaluate(`chrome.storage.local.set(${JSON.stringify(records)})`);
      await page.close();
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
