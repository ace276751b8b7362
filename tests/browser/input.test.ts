import { expect, test } from 'vitest';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { unlimited } from '../support/games.ts';
import { enter, serveHostSite } from '../support/host-site.ts';
import { board, click, guess, see, text } from '../support/player.ts';
import { tabTo } from '../support/screen-reader.ts';
import { dailyWith } from '../support/tour.ts';

const site = serveHostSite();
const PHONE = { size: [390, 700], viewport: { hasTouch: true, isMobile: true } };

const pointOf = (page, within, name) =>
  until(() =>
    page.$$eval(
      `${within} button`,
      (buttons, wanted) => {
        const box = buttons.find((one) => one.textContent === wanted)?.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2];
      },
      name,
    ),
  );

const doubleClick = async (page, within, name) =>
  page.mouse.click(...(await pointOf(page, within, name)), { count: 2 });

const tray = (page) =>
  page.$$eval('.tray .tile', (all) => all.map((one) => one.textContent).join(' '));

async function chord(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

/** Puts a text on the real clipboard. */
async function copy(page, words) {
  await page.evaluate((value) => {
    const field = Object.assign(document.createElement('input'), { value, id: 'copied' });
    document.body.append(field);
    field.focus();
    field.select();
  }, words);
  await chord(page, 'Control', 'c');
  await page.evaluate(() => copied.remove());
}

inEachBrowser((session) => {
  async function openQuartiles(options) {
    await session.reset(dailyWith([]));
    return session.open('play.html', { ...options });
  }

  /** Presses the second before the first lifts. */
  async function overlap(page, within, [first, second], isFirstHeld) {
    const touches = [];
    for (const name of [first, second])
      touches.push(await page.touchscreen.touchStart(...(await pointOf(page, within, name))));
    for (const touch of isFirstHeld ? touches.toReversed() : touches) await touch.end();
  }

  test.runIf(session.name === 'chrome').each([false, true])(
    'overlapping thumbs type each letter once, in order (first held: %s)',
    async (isFirstHeld) => {
      const page = await session.open('play.html', { ...PHONE, ready: '[role=log]' });
      await overlap(page, '.strip', 'AU', isFirstHeld);
      for (const name of 'DIO')
        await page.touchscreen.tap(...(await pointOf(page, '.strip', name)));
      await expect.poll(() => board(page)).toEqual(['audio']);

      const quartiles = await openQuartiles(PHONE);
      await overlap(quartiles, '.tiles', ['po', 'wer'], isFirstHeld);
      await expect.poll(() => tray(quartiles)).toBe('po wer');
    },
  );

  test.runIf(session.name === 'chrome')(
    'a swipe over the keys types nothing, and a tray tap that slips counts',
    async () => {
      async function slide(page, [x, y], by) {
        const touch = await page.touchscreen.touchStart(x, y);
        for (const share of [0.5, 1]) await touch.move(x + by[0] * share, y + by[1] * share);
        await touch.end();
      }
      const page = await session.open('play.html', { ...PHONE, ready: '[role=log]' });
      await slide(page, await pointOf(page, '.strip', 'K'), [0, -80]);
      await page.keyboard.type('a');
      expect(await board(page)).toEqual(['a']);

      const quartiles = await openQuartiles(PHONE);
      await quartiles.keyboard.type('powerhou');
      await slide(quartiles, await pointOf(quartiles, '.tray', 'po'), [8, 0]);
      await expect.poll(() => tray(quartiles)).toBe('wer hou');
      await quartiles.keyboard.type('se');
      expect(await tray(quartiles)).toBe('wer hou se');
    },
  );

  test('Ctrl+Backspace clears the row and the tray', async () => {
    const page = await session.open('play.html');
    await page.keyboard.type('cra');
    await chord(page, 'Control', 'Backspace');
    expect(await board(page)).toEqual([]);
    const quartiles = await openQuartiles();
    await quartiles.keyboard.type('power');
    await expect.poll(() => tray(quartiles)).toBe('po wer');
    await chord(quartiles, 'Control', 'Backspace');
    expect(await tray(quartiles)).toBe('');
  });

  test('a double click takes one hint, checks once, and leaves a score on show', async () => {
    await session.reset(unlimited('crane'));
    const page = await session.open('play.html', { ready: '[role=log]' });
    await page.keyboard.type('train');
    await doubleClick(page, '.actions', 'Check');
    await expect.poll(() => board(page)).toEqual(['train .GG.Y']);
    expect(await text(page, '.toast')).toBe('');
    await click(page, 'Coach');
    await doubleClick(page, 'dialog', 'Take a hint');
    await see(page, 'left.');
    expect(await page.$$('.hints .taken')).toHaveLength(1);

    const quartiles = await openQuartiles();
    await quartiles.keyboard.type('power');
    await doubleClick(quartiles, '.actions', 'Submit');
    await see(quartiles, 'Words 1/');
    expect(await text(quartiles, '.toast')).toBe('POWER +2');
    await click(quartiles, 'Hints');
    await doubleClick(quartiles, 'dialog', 'A Quartile');
    await see(quartiles, '1 hint used');
  });

  test('Enter submits after a tray tile is moved by an arrow', async () => {
    const page = await openQuartiles();
    await page.keyboard.type('werpo');
    await expect.poll(() => tray(page)).toBe('wer po');
    await tabTo(page, 'wer');
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await see(page, 'POWER +2');
  });

  test('a word is pasted into Quartiles, and into a widget', async () => {
    const quartiles = await openQuartiles();
    await copy(quartiles, ' Powerhouse.');
    await chord(quartiles, 'Control', 'v');
    await expect.poll(() => tray(quartiles)).toBe('po wer hou se');

    const page = await site.open(
      session,
      '<wordle-game id="a" no-storage></wordle-game><wordle-game id="b" no-storage></wordle-game>',
    );
    await copy(page, 'crane');
    await enter(page, '#b');
    await chord(page, 'Control', 'v');
    await expect.poll(() => board(page, '#b')).toEqual(['crane']);
    expect(await board(page, '#a')).toEqual([]);
  });

  test.each([
    ['Wordle', unlimited('crane'), 'crane', 'Solved in'],
    ['Quartiles', dailyWith([]), 'power', 'Words 1/'],
  ])('keys typed while %s loads count', async (name, records, word, sign) => {
    await session.reset({ ...records, 'game.1': name === 'Wordle' ? 'quartiles' : 'wordle' });
    // With no note of the last game, a page would read Wordle's records as it starts.
    await (await session.open('popup.html')).close();
    const page = await session.open('popup.html');
    // A game is shown once its records have been read.
    await page.evaluate(() => {
      const { local } = globalThis.browser?.storage ?? chrome.storage;
      const get = local.get.bind(local);
      const allowed = new Promise((done) => Object.assign(window, { allow: done }));
      local.get = (keys) => allowed.then(() => get(keys));
    });
    await click(page, name);
    await guess(page, word);
    expect(await page.$('.grid, .tiles')).toBeNull();
    await page.evaluate(() => allow());
    await see(page, sign);
  });

  test('Escape and a click outside close a dialog, without help from the browser, and typed work is kept', async () => {
    const page = await session.open('play.html', { ready: '[role=log]' });
    const isClosed = () => until(async () => !(await page.$('dialog')));
    await click(page, 'Stats');
    await until(() => page.$('dialog:not([closedby])'));
    await page.mouse.click(5, 5);
    await isClosed();

    // An Escape that is not prevented closes Chromium's whole popup.
    await page.evaluate(() =>
      addEventListener('keydown', (event) => Object.assign(window, { event_: event })),
    );
    for (const form of ['Challenge', 'Review a game']) {
      await click(page, 'Coach');
      await click(page, form);
      await until(() => page.$('dialog :is(input, textarea):focus'));
      await page.keyboard.type('tile');
      await page.keyboard.press('Escape');
      await isClosed();
      expect(await page.evaluate(() => event_.defaultPrevented)).toBe(true);
      await click(page, 'Coach');
      await click(page, form);
      await expect
        .poll(() => page.$eval('dialog :is(input, textarea)', (one) => one.value))
        .toBe('tile');
      await page.keyboard.press('Escape');
      await isClosed();
    }
  });

  test.runIf(session.name === 'firefox')(
    'a colour is picked in a tab, since the picker would close the popup',
    async () => {
      const popup = await session.open('popup.html');
      await popup.evaluate(() => {
        window.close = () => {};
        browser.tabs.create = async ({ url }) => Object.assign(window, { opened: url });
      });
      await click(popup, 'Settings');
      await (await until(() => popup.$('.pickers label'))).click();
      const url = await until(() => popup.evaluate(() => window.opened));
      await see(await session.open(url.slice(1)), 'High contrast');
    },
  );

  test.runIf(session.name === 'chrome')(
    'a phone is not offered to hide its only keyboard',
    async () => {
      await session.reset({ 'setting.1.strip': { value: 'hidden', stamp: 1 } });
      const page = await session.open('play.html', PHONE);
      await click(page, 'Settings');
      await see(page, 'Hard mode');
      const options = '[aria-label="Letter strip"]';
      expect([
        await text(page, options),
        await text(page, `${options} [aria-pressed=true]`),
      ]).toEqual(['A–ZQWERTY', 'A–Z']);
    },
  );
});
