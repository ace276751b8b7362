import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const BROWSERS = ['chrome', 'firefox'] as const;
export type BrowserName = (typeof BROWSERS)[number];

const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

const WHEREABOUTS = {
  chrome: {
    variable: 'CHROME_PATH',
    commands: ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'],
    mac: ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
    windows: 'Google/Chrome/Application/chrome.exe',
    source: 'Install Chrome or Chromium (on Debian: apt-get install chromium)',
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    commands: ['firefox', 'firefox-esr'],
    mac: ['Firefox.app/Contents/MacOS/firefox'],
    windows: 'Mozilla Firefox/firefox.exe',
    source: 'Install Firefox (on Debian: apt-get install firefox-esr)',
  },
};

/** The browser's executable. A path given in its variable is the only one tried. */
export function findBrowser(name: BrowserName): string | undefined {
  const { variable, commands, mac, windows } = WHEREABOUTS[name];
  const given = process.env[variable];
  if (given) return [given].find(existsSync);
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return [
    ...commands.flatMap((command) => folders.map((folder) => join(folder, command))),
    ...mac.map((path) => join('/Applications', path)),
    ...WINDOWS_FOLDERS.flatMap((key) => process.env[key] ?? []).map((root) => join(root, windows)),
  ].find(existsSync);
}

export function howToGet(name: BrowserName): string {
  const { source, variable } = WHEREABOUTS[name];
  return `${source}, or set ${variable} to its executable.`;
}

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
