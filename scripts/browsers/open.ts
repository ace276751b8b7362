import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { SHORTCUT } from '../build/ids.ts';
import { BROWSERS, type BrowserName, findBrowser, hasDisplay, howToGet } from './find.ts';
import { launch } from './launch.ts';

/** The browsers to try, or the one named on the command line. Says why if there is none. */
export function usableBrowsers(): BrowserName[] {
  const [named] = process.argv.slice(2);
  const wanted = BROWSERS.filter((name) => !named || name === named);
  if (wanted.length === 0) {
    console.error(`"${named}" is not a browser. Name ${BROWSERS.join(' or ')}, or nothing.`);
    process.exit(2);
  }
  const found = wanted.filter(findBrowser);
  if (found.length === 0) console.log(`No browser was found.\n${wanted.map(howToGet).join('\n')}`);
  else if (!hasDisplay()) console.log('There is no display to open a browser on.');
  return hasDisplay() ? found : [];
}

async function runChrome(folder: string, profile: string): Promise<void> {
  const browser = await launch('chrome', {
    headless: false,
    defaultViewport: null,
    userDataDir: profile,
    ignoreDefaultArgs: ['--enable-automation'],
    // Ctrl+C must close the browser properly, or its last writes could be lost.
    handleSIGINT: false,
  });
  const closed = new Promise((done) => browser.once('disconnected', done));
  process.once('SIGINT', () => browser.close());
  try {
    await browser.installExtension(folder);
    await (await browser.pages())[0]?.goto('chrome://newtab/');
  } catch (error) {
    await browser.close();
    throw error;
  }
  await closed;
}

/** Through Mozilla's web-ext: Puppeteer would give a player's profile its test settings. */
async function runFirefox(folder: string, profile: string): Promise<void> {
  const webExt = fileURLToPath(new URL('bin/web-ext.js', import.meta.resolve('web-ext')));
  const options = [
    `--source-dir=${folder}`,
    `--firefox=${findBrowser('firefox')}`,
    `--firefox-profile=${profile}`,
    '--keep-profile-changes',
    '--no-reload',
    '--no-config-discovery',
  ];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: '1' };
  await promisify(execFile)(process.execPath, [webExt, 'run', ...options], { env });
}

/** Opens a window with the extension, in a profile that lasts, and waits until it is closed. */
export async function openWithExtension(name: BrowserName, folder: string): Promise<void> {
  const profile = resolve('.profiles', basename(folder));
  mkdirSync(profile, { recursive: true });
  console.log(`Opening ${name}. Open a new tab to play, or press ${SHORTCUT} for the popup.`);
  await (name === 'chrome' ? runChrome : runFirefox)(resolve(folder), profile);
}
