import { availableParallelism } from 'node:os';
import type {} from 'vitest';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { BROWSERS, type BrowserName } from './scripts/browsers/find.ts';
import { compileMessages } from './scripts/build/messages.ts';

declare module 'vitest' {
  interface ProvidedContext {
    browsers: BrowserName[];
  }
}

/** These install packages, which is slow. */
const INSTALLS = ['tests/browser/package.test.ts', 'tests/build/release.test.ts'];
/** This plays five hundred games. */
const LEAKS = ['tests/browser/widget-leaks.test.ts'];
const WEBKIT = ['tests/browser/webkit.test.ts'];
const BROWSER_FILES = {
  include: ['tests/browser/*.test.ts'],
  exclude: [...INSTALLS, ...LEAKS, ...WEBKIT],
};

const named = (...names: string[]): string[] =>
  names.map((name) => `tests/browser/${name}.test.ts`);
/** These spend their time on further profiles, servers, restarts, audits and the browser's own timers. */
const SLOW = named(
  'accessibility',
  'sync',
  'offline',
  'layout',
  'web-storage',
  'failing-storage',
  'site',
  'widget-guest',
  'widget-examples',
  'widget-hosts',
  'embed',
  'friends',
  'own-new-tab',
  'languages',
  'first-keys',
  'display',
  'storage',
);
/** These close a page just after a write, which Firefox drops when it is short of cores. */
const CLOSE_PAGES = named('storage', 'web-storage', 'first-keys', 'quartiles');

const without = (files: string[]): typeof BROWSER_FILES => ({
  ...BROWSER_FILES,
  exclude: [...BROWSER_FILES.exclude, ...files],
});

// Removing a scratch install takes a while on a slow disk.
const TIMEOUTS = { testTimeout: 180_000, hookTimeout: 180_000 };

const inBrowsers = (
  name: string,
  browsers: BrowserName[],
  options: TestProjectInlineConfiguration['test'],
): TestProjectInlineConfiguration => ({
  plugins: [compileMessages],
  test: {
    name,
    ...TIMEOUTS,
    provide: { browsers },
    // A worker keeps its browsers from one file to the next.
    isolate: false,
    expect: { poll: { timeout: 30_000 } },
    ...options,
  },
});

export default defineConfig({
  plugins: [compileMessages],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: Math.min(availableParallelism(), 8),
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: ['tests/browser/**', ...INSTALLS],
          setupFiles: ['tests/support/seed.ts'],
          ...TIMEOUTS,
        },
      },
      inBrowsers('chrome', ['chrome'], without(SLOW)),
      inBrowsers('chrome-slow', ['chrome'], { include: SLOW }),
      inBrowsers('firefox', ['firefox'], without(CLOSE_PAGES)),
      inBrowsers('firefox-alone', ['firefox'], {
        include: CLOSE_PAGES,
        fileParallelism: false,
        sequence: { groupOrder: 1 },
      }),
      inBrowsers('installs', [...BROWSERS], { include: INSTALLS }),
      inBrowsers('webkit', [], { include: WEBKIT }),
      inBrowsers('leaks', ['chrome'], { include: LEAKS }),
    ],
  },
});
