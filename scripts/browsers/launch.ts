import puppeteer, { type Browser, type LaunchOptions } from 'puppeteer-core';
import { type BrowserName, findBrowser, howToGet } from './find.ts';

/** Chromium will not start as root with its sandbox on. */
const AS_ROOT = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export async function launch(name: BrowserName, options: LaunchOptions = {}): Promise<Browser> {
  const executablePath = findBrowser(name);
  if (!executablePath) throw new Error(`No ${name} was found. ${howToGet(name)}`);
  const common = { browser: name, executablePath, ...options };
  if (name === 'firefox') return puppeteer.launch(common);
  // Chrome ignores --load-extension. Over a pipe, it lets an extension be installed instead.
  const args = [
    ...AS_ROOT,
    '--disable-quic',
    '--disable-component-update',
    ...(options.args ?? []),
  ];
  return puppeteer.launch({ ...common, args, pipe: true, enableExtensions: true });
}
