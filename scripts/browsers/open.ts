import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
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

/** Opens a window with the extension, in a profile that lasts, and waits until it is closed. */
export async function openWithExtension(name: BrowserName, folder: string): Promise<void> {
  const userDataDir = resolve('.profiles', folder.replace(/.*[\\/]/, ''));
  mkdirSync(userDataDir, { recursive: true });
  const browser = await launch(name, {
    headless: false,
    defaultViewport: null,
    userDataDir,
    ignoreDefaultArgs: ['--enable-automation'],
    // Ctrl+C must close the browser properly, or its last writes could be lost.
    handleSIGINT: false,
  });
  const closed = new Promise((done) => browser.once('disconnected', done));
  process.once('SIGINT', () => browser.close());
  try {
    await browser.installExtension(resolve(folder));
    if (name === 'chrome') await (await browser.pages())[0]?.goto('chrome://newtab/');
  } catch (error) {
    await browser.close();
    throw error;
  }
  console.log(`Opened ${name}. Open a new tab, or press Alt+Shift+W for the popup.`);
  await closed;
}
