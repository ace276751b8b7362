import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { BROWSERS, findBrowser, howToGet } from '../../scripts/browsers/find.ts';
import { startBrowser } from './browser.ts';

/**
 * Runs the tests once in each browser, on empty storage, and fails any that logs an error.
 * A missing browser is skipped, except under CI.
 */
export function inEachBrowser(defineTests, names = BROWSERS) {
  describe.each(names)('%s', (name) => {
    if (!findBrowser(name)) {
      const advice = `No ${name} was found. ${howToGet(name)}`;
      test('is installed', ({ skip }) => {
        if (process.env.CI === 'true') expect.fail(advice);
        console.warn(`Skipped: ${advice}`);
        skip(advice);
      });
      return;
    }
    const session = { name };
    beforeAll(async () => {
      Object.assign(session, await startBrowser(name));
    });
    beforeEach(() => session.reset());
    afterEach(() => expect(session.errors).toEqual([]));
    afterAll(() => session.browser?.close());
    defineTests(session);
  });
}

/** Serves the built site, under a sub-path, for the tests of one file. */
export function serveSite() {
  const site = {};
  beforeAll(async () => {
    const server = await preview({ base: '/games/', preview: { host: '127.0.0.1', port: 0 } });
    site.url = server.resolvedUrls.local[0];
    return () => server.close();
  });
  return site;
}
