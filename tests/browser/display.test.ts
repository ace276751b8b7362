import { expect, test } from 'vitest';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { MISSES, setting, unlimited } from '../support/games.ts';
import { drawn, misfits, stillness } from '../support/inspection.ts';
import { click, guess, see } from '../support/player.ts';

inEachBrowser((session) => {
  test.each([
    ['popup.html', 400, 600],
    ['popup.html', 348, 600],
    ['popup.html', 320, 568],
    ['newtab.html', 320, 568],
    ['newtab.html', 1280, 720],
    ['play.html', 320, 568],
  ])('%s fits %i×%i, in play and at the end', async (path, ...size) => {
    await session.reset({ ...unlimited('crane', MISSES.slice(1)), ...setting('strip', 'qwerty') });
    const page = await session.open(path, { size });
    expect(await misfits(page)).toEqual([]);
    await guess(page, 'toast');
    await see(page, 'Game over', '.result');
    await expect.poll(() => misfits(page)).toEqual([]);
  });

  test('zoomed to 175%, the popup scrolls to the row being typed and to a refusal', async () => {
    await session.reset(unlimited('crane', MISSES.slice(1)));
    const page = await session.open('popup.html', { size: [400, 343] });
    const isInView = (selector) =>
      page.$eval(selector, (element) => {
        const { top, bottom } = element.getBoundingClientRect();
        const { scrollWidth, clientWidth } = document.documentElement;
        return top > -1 && bottom < innerHeight + 1 && scrollWidth === clientWidth;
      });
    await page.keyboard.type('ab');
    expect(await isInView('[current]')).toBe(true);
    await click(page, 'Check');
    await see(page, 'Not enough letters');
    expect(await isInView('.toast')).toBe(true);
  });

  test.runIf(session.name === 'chrome').each(['popup.html', 'newtab.html'])(
    'nothing shifts as %s opens',
    async (path) => {
      await session.useMotion();
      const ended = unlimited('crane', ['train', 'crane']);
      for (const [records, last] of [
        [{}, '.welcome'],
        [ended, '.result .primary'],
        [{ 'game.1': 'quartiles' }, '.tiles .tile'],
        ...(path === 'newtab.html' ? [[{ 'flag.1.folded': true }, '.day-actions']] : []),
      ]) {
        await session.reset(records);
        const page = await session.open(path, {
          size: path === 'popup.html' ? [400, 600] : [1280, 720],
          ready: last,
        });
        // The parts that load after the first screen are what could push it about.
        await page.waitForNetworkIdle();
        await stillness(page);
        await drawn(page);
        const shifted = await page.evaluate(() => {
          const observer = new PerformanceObserver(() => {});
          observer.observe({ type: 'layout-shift', buffered: true });
          return observer
            .takeRecords()
            .flatMap(({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 80)));
        });
        expect(shifted, last).toEqual([]);
      }
    },
  );

  test.runIf(session.name === 'chrome')(
    'a page is dark before the app has run, for a player who chose dark',
    async () => {
      await session.reset(setting('theme', 'dark'));
      await session.open('popup.html');
      const emptied = [];
      const page = await session.open('newtab.html', {
        ready: 'body',
        async before(blank) {
          await blank.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }]);
          await blank.setRequestInterception(true);
          blank.on('request', (request) => {
            if (!request.url().includes('/chunks/')) return request.continue();
            emptied.push(request.url());
            return request.respond({ contentType: 'text/javascript', body: '' });
          });
        },
      });
      expect(emptied).toContain(await page.$eval('script[type=module]', (script) => script.src));
      expect(await page.$eval('body', (body) => body.childElementCount)).toBe(0);
      expect(
        await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor),
      ).toBe('rgb(19, 19, 22)');
    },
  );

  test('letters are marked not to be translated', async () => {
    const page = await session.open('popup.html');
    const flags = await page.$$eval('wordle-row, .strip button', (all) =>
      all.map((one) => one.translate),
    );
    expect(new Set(flags)).toEqual(new Set([false]));
  });

  test.runIf(session.name === 'chrome')(
    'in forced colours each state keeps a colour and a shape',
    async () => {
      await session.reset(unlimited('crane', ['train']));
      const page = await session.open('popup.html');
      const devtools = await page.createCDPSession();
      await devtools.send('Emulation.setEmulatedMedia', {
        features: [{ name: 'forced-colors', value: 'active' }],
      });
      const looks = await page.$eval('wordle-row', (row) =>
        ['correct', 'present', 'absent'].flatMap((state) => {
          const tile = row.shadowRoot.querySelector(`[part~=${state}]`);
          const shape = getComputedStyle(tile, '::after');
          return [
            getComputedStyle(tile).backgroundColor,
            shape.display === 'none' || shape.clipPath,
          ];
        }),
      );
      expect(new Set(looks).size).toBe(6);
    },
  );

  test.runIf(session.name === 'chrome')(
    'on a touch screen a hidden strip still shows, and types',
    async () => {
      await session.reset({ ...setting('strip', 'hidden'), 'flag.1.welcomed': true });
      const viewport = { hasTouch: true, isMobile: true };
      const page = await session.open('play.html', { size: [375, 667], viewport });
      await page.tap('.strip button');
      await page.tap('[aria-label="QWERTY layout"]');
      await until(() => page.$('.qwerty'));
      await page.tap('.strip button');
      await see(page, 'aq');
      expect(await misfits(page)).toEqual([]);
    },
  );
});
