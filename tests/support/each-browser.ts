import { preview } from 'vite';
import {
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  inject,
  onTestFinished,
  test,
} from 'vitest';
import { BROWSERS, findBrowser, howToGet } from '../../scripts/browsers/find.ts';
import { startBrowser } from './browser.ts';
import { onNewOrigin } from './new-origin.ts';

/** A worker starts each browser when it is first needed, and closes them all when it ends. */
// biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
const worker = test.extend('sharedBrowser', { scope: 'worker' }, ({}, { onCleanup }) => {
  const running = new Map();
  onCleanup(() => Promise.all([...running.values()].map(({ browser }) => browser.close())));
  return async (name, motion) => {
    const key = `${name} ${motion}`;
    if (!running.get(key)?.browser.connected)
      running.set(key, await startBrowser(name, { motion }));
    return running.get(key);
  };
});

function defineIn(name, defineTests) {
  const session = {
    name,
    /** Another profile, which is closed when the test ends. */
    async secondProfile(options) {
      const profile = await startBrowser(name, options);
      onTestFinished(() => profile.browser.close());
      return profile;
    },
  };
  worker.beforeAll(({ sharedBrowser }) => {
    async function moveTo(motion) {
      await Object.assign(session, await sharedBrowser(name, motion)).reset();
    }
    session.start = () => moveTo(false);
    /** Moves this test to a browser that animates. Firefox cannot switch while it runs. */
    session.useMotion = () => moveTo(true);
  });
  beforeEach(() => session.start());
  afterEach(async () => {
    const errors = [...session.errors];
    await session.closePages();
    expect(errors).toEqual([]);
  });
  defineTests(session);
}

/**
 * Runs the tests in each browser of the Vitest project, on empty storage and with reduced motion,
 * and fails any that logs an error. A missing browser is skipped, except under CI.
 */
export function inEachBrowser(defineTests, only = BROWSERS) {
  describe.each(inject('browsers'))('%s', (name) => {
    if (!only.includes(name)) test.skip(`these tests need ${only.join(' or ')}`);
    else if (findBrowser(name)) defineIn(name, defineTests);
    else {
      const advice = `No ${name} was found. ${howToGet(name)}`;
      test('is installed', ({ skip }) => {
        if (process.env.CI === 'true') expect.fail(advice);
        console.warn(`Skipped: ${advice}`);
        skip(advice);
      });
    }
  });
}

/** Serves the built site, under a sub-path, for the tests of one file. */
export function serveSite() {
  const site = {};
  beforeAll(async () => {
    const { url, close } = await onNewOrigin(async () => {
      const server = await preview({ base: '/games/', preview: { host: '127.0.0.1', port: 0 } });
      const [url] = server.resolvedUrls.local;
      return { url, origin: new URL(url).origin, close: () => server.close() };
    });
    site.url = url;
    return close;
  });
  return site;
}
