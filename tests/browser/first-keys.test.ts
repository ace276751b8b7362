import { expect, test } from 'vitest';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { evasive } from '../support/games.ts';
import { inside, serveBareSite } from '../support/host-site.ts';
import { board, click } from '../support/player.ts';
import { isWordList } from '../support/word-list.ts';

const isScript = (_, path) => /assets.*\.js$/.test(path);
const isWordleChunk = (_, path) => /chunks\/wordle-/.test(path);
const WIDGET = '<wordle-game secret="crane"></wordle-game>';
const A_GUESS_AND_CRO = [expect.stringMatching(/^slate [GY.]{5}$/), 'cro'];

/** As on plain http. */
const removeLocks = (page) =>
  page.evaluateOnNewDocument(() => {
    delete Navigator.prototype.locks;
  });

/** As in a crash, or where the browser drops what a closing page writes. */
const closeWithoutWarning = (page) =>
  page.evaluateOnNewDocument(() => {
    addEventListener('pagehide', (event) => event.stopImmediatePropagation());
  });

const databasesOf = (page) =>
  page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));

inEachBrowser((session) => {
  /** The site, with the files that match held back until it is told to go on. */
  async function slowSite(isHeld) {
    let goOn = () => {};
    const released = new Promise((done) => {
      goOn = done;
    });
    const site = await serveBareSite((...file) => isHeld(...file) && released);
    return { ...site, goOn };
  }

  async function openWithoutWaiting(url, ready, ...preparations) {
    const page = await session.open('licenses/word-list.txt', { ready: 'pre' });
    for (const prepare of preparations) await prepare(page);
    page.goto(url, { timeout: 0 }).catch(() => {});
    await until(() => page.evaluate((selector) => !!document.querySelector(selector), ready));
    // Firefox gives a page no keys until it has drawn it.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return page;
  }

  test.each([
    ['its words', isWordList, '.grid'],
    ['its scripts', isScript, 'html[data-theme] body'],
  ])(
    'keys typed into a page that closes before it has %s are played by the next',
    async (_, isHeld, ready) => {
      const site = await slowSite(isHeld);
      const page = await openWithoutWaiting(site.url, ready);
      await page.keyboard.type('slate\ncro');
      expect(await board(page)).not.toEqual(A_GUESS_AND_CRO);
      await page.close();
      site.goOn();
      for (const _ of ['once', 'and no more']) {
        const next = await session.open(site.url);
        await expect.poll(() => board(next)).toEqual(A_GUESS_AND_CRO);
      }
    },
  );

  test.each([
    ['its words', isWordList, '.grid'],
    ['its scripts', isScript, 'html[data-theme] body'],
  ])(
    'with no locks and no warning too, if it closes before it has %s',
    async (_, isHeld, ready) => {
      const site = await slowSite(isHeld);
      const page = await openWithoutWaiting(site.url, ready, removeLocks, closeWithoutWarning);
      await page.keyboard.type('slate\ncro');
      expect(await board(page)).not.toEqual(A_GUESS_AND_CRO);
      await page.close();
      site.goOn();
      const next = await session.open(site.url, { before: removeLocks });
      expect(await next.evaluate(() => 'locks' in navigator)).toBe(false);
      await expect.poll(() => board(next)).toEqual(A_GUESS_AND_CRO);
      await expect.poll(() => databasesOf(next)).toEqual(['tilebreak']);
    },
  );

  test('with no locks, a page that is still open plays its own keys, and no other does', async () => {
    const site = await slowSite(isWordList);
    const first = await openWithoutWaiting(site.url, '.grid', removeLocks);
    await first.keyboard.type('slate\ncro');
    expect(await board(first)).not.toEqual(A_GUESS_AND_CRO);
    const second = await openWithoutWaiting(site.url, '.grid', removeLocks);
    site.goOn();
    await expect.poll(() => board(second)).toEqual(A_GUESS_AND_CRO);
    await expect.poll(() => databasesOf(second)).toEqual(['tilebreak']);
    expect(await board(await session.open(site.url))).toEqual(A_GUESS_AND_CRO);
  });

  /** A page of the site with these widgets on it. */
  async function openWidgets(site, html) {
    const page = await session.open(...site.blank);
    await page.evaluate((body) => {
      document.body.innerHTML = body;
      const script = { type: 'module', src: 'widget/tilebreak.js' };
      document.head.append(Object.assign(document.createElement('script'), script));
    }, html);
    return page;
  }

  /** Types into the last widget while it has only its frame, and closes the page. */
  async function typeIntoFrameAndClose(site, html) {
    const page = await openWidgets(site, html);
    await (await inside(page, 'wordle-game:last-of-type', '[part=frame]')).click();
    await page.keyboard.type('slate\ncro');
    expect(await page.$('wordle-game >>> [part=board]')).toBeNull();
    await page.close();
  }

  test('keys typed into a widget before it has its game are played by the same widget', async () => {
    const site = await slowSite(isWordleChunk);
    await typeIntoFrameAndClose(site, WIDGET + WIDGET);
    site.goOn();
    const next = await openWidgets(site, WIDGET + WIDGET);
    await expect.poll(() => board(next, 'wordle-game:last-of-type')).toEqual(A_GUESS_AND_CRO);
    await inside(next, 'wordle-game:first-of-type', '[part=board]');
    expect(await board(next, 'wordle-game:first-of-type')).toEqual([]);
  });

  test('a widget that plays such keys leaves the focus in the page’s own field', async () => {
    const site = await slowSite(isWordleChunk);
    await typeIntoFrameAndClose(site, WIDGET);
    const next = await openWidgets(site, `<input>${WIDGET}`);
    await next.click('input');
    await next.keyboard.type('sla');
    site.goOn();
    await expect.poll(() => board(next, 'wordle-game')).toEqual(A_GUESS_AND_CRO);
    await next.keyboard.type('te');
    expect(await next.$eval('input', ({ value }) => value)).toBe('slate');
  });

  test.each([
    ['its words', isWordList, '[part=title]'],
    ['its game', isWordleChunk, '[part=frame]'],
  ])('a widget that starts again before it has %s plays its keys once', async (_, isHeld, part) => {
    const site = await slowSite(isHeld);
    const page = await openWidgets(site, WIDGET);
    await (await inside(page, 'wordle-game', part)).click();
    await page.keyboard.type('slate\ncro');
    await page.$eval('wordle-game', (game) => game.setAttribute('share-title', 'Our game'));
    site.goOn();
    await expect.poll(() => board(page, 'wordle-game')).toEqual(A_GUESS_AND_CRO);
    await page.keyboard.type('wd');
    await expect.poll(() => board(page, 'wordle-game')).toEqual([A_GUESS_AND_CRO[0], 'crowd']);
  });

  test('so are taps on the letters and on Check', async () => {
    const site = await slowSite(isWordList);
    const page = await openWithoutWaiting(site.url, '.strip');
    for (const key of [...'SLATE', 'Check', ...'CRO'])
      await (key === 'Check' ? click(page, key) : page.click(`.strip button::-p-text(${key})`));
    await page.close();
    site.goOn();
    const next = await session.open(site.url);
    await expect.poll(() => board(next)).toEqual(A_GUESS_AND_CRO);
  });

  test('twelve new tabs each take a guess as they open, though every other one closes at once', async () => {
    await session.reset(evasive(['crane', 'crate']));
    const words = [...'bdfghijklmop'].map((letter) => letter.repeat(5));
    for (const [index, word] of words.entries()) {
      const page = await openWithoutWaiting(
        `${session.origin}/newtab.html`,
        'html[data-theme] body',
      );
      await page.keyboard.type(`${word}\n`);
      if (index % 2) await page.close();
    }
    const last = await session.open('play.html');
    await expect.poll(() => board(last)).toEqual(words.map((word) => `${word} .....`));
  });
});
