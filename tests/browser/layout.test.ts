import { expect, test } from 'vitest';
import { dayAt } from '../../lib/calendar/day.ts';
import { boardCode } from '../../lib/games/quartiles/rules/link.ts';
import { ENGLISH_KINDS } from '../../lib/games/wordle/records/kinds.ts';
import codes from '../fixtures/codes-friends-1.json';
import { PUZZLE } from '../support/boards.ts';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { MISSES, setting, unlimited } from '../support/games.ts';
import { inside, serveHostSite } from '../support/host-site.ts';
import { cutOff, drawn } from '../support/inspection.ts';
import { click, enterLink, guess, see } from '../support/player.ts';

const site = serveHostSite();

const SIDEWAYS = [
  [844, 340],
  [932, 430],
  [667, 300],
];
const TITLE = 'Birdwatching with Grandmother on the marshes, '.repeat(4).slice(0, 140);

const boxesOf = (page, selector) =>
  page.$$eval(selector, (all) =>
    all.filter((one) => one.checkVisibility()).map((one) => one.getBoundingClientRect().toJSON()),
  );

const fontSizeOf = (page, selector) =>
  page.$eval(selector, (one) => Number.parseFloat(getComputedStyle(one).fontSize));

/** Controls and rows that leave the frame, are too small for their text, or lie over each other. */
const clashes = (page) =>
  page.$eval('pierce/.frame', (frame) => {
    const outer = frame.getBoundingClientRect();
    const parts = [
      ...frame.querySelectorAll('button, wordle-row, .notice p, .result p, .score-bar'),
    ]
      .filter((one) => one.checkVisibility({ visibilityProperty: true }))
      .map((one) => [one, one.getBoundingClientRect()]);
    const shared = (a, b) =>
      Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      );
    return parts
      .filter(
        ([one, box]) =>
          box.right > outer.right + 1 ||
          box.bottom > outer.bottom + 1 ||
          one.scrollWidth > one.clientWidth + 1 ||
          parts.some(
            ([other, its]) => !one.contains(other) && !other.contains(one) && shared(box, its) > 1,
          ),
      )
      .map(([one]) => one.outerHTML);
  });

/** The words in these elements that run over two lines, or are cut off. */
const unreadable = (page, selector) =>
  page.$$eval(selector, (all) =>
    all.flatMap((one) => {
      const { right, bottom } = one.getBoundingClientRect();
      const text = one.lastChild;
      const range = new Range();
      return [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const box = range.getBoundingClientRect();
        const lines = new Set([...range.getClientRects()].map(({ top }) => top));
        return lines.size > 1 || box.right > right + 1 || box.bottom > bottom + 2 ? word : [];
      });
    }),
  );

async function expectSideBySide(page) {
  const [frame] = await boxesOf(page, 'pierce/.frame');
  const [board] = await boxesOf(page, 'pierce/[part=board]');
  const controls = await boxesOf(page, 'pierce/:is(.strip, .result, .tray, .actions)');
  expect(frame.bottom).toBeLessThanOrEqual(page.viewport().height);
  expect(Math.min(...controls.map(({ left }) => left))).toBeGreaterThan(board.right);
  expect([await clashes(page), await cutOff(page)]).toEqual([[], []]);
}

async function expectThumbSized(page, selector, count) {
  const boxes = await boxesOf(page, `pierce/${selector}`);
  expect(boxes).toHaveLength(count);
  expect(boxes.filter(({ width, height }) => width < 30 || height < 40)).toEqual([]);
}

inEachBrowser((session) => {
  const isChrome = session.name === 'chrome';

  async function resize(page, [width, height]) {
    await page.setViewport({ ...page.viewport(), width, height });
    await until(async () => (await page.evaluate(() => innerWidth)) === width);
    await drawn(page);
  }

  test('on a phone held sideways, two notices lie neither over each other nor under the board', async () => {
    const records = { 'flag.1.welcomed': true };
    for (const ago of [7, 8, 9])
      Object.assign(
        records,
        ENGLISH_KINDS.results.entryWith(records, dayAt(Date.now()) - ago, 'sBB'),
      );
    await session.reset(records);
    const page = await session.open(`play.html#${codes.wordle}`, {
      size: SIDEWAYS[0],
      ready: '.shared-game',
    });
    await see(page, 'ended at 3 days');
    const [shared, streak] = await boxesOf(page, '.notice');
    const [[notices], [board]] = [await boxesOf(page, '.notices'), await boxesOf(page, '.grid')];
    expect(streak.top).toBeGreaterThanOrEqual(shared.bottom);
    expect(board.top).toBeGreaterThanOrEqual(notices.bottom);
  });

  test('on a phone held sideways, the board is beside the keys and nothing scrolls', async () => {
    // Firefox takes its kind of pointer only as it starts.
    const phone = isChrome
      ? session
      : await session.secondProfile({ extraPrefsFirefox: { 'ui.primaryPointerCapabilities': 1 } });
    const options = { size: [667, 300], viewport: isChrome && { hasTouch: true, isMobile: true } };
    await phone.reset({
      ...unlimited('absolute'),
      ...setting('length', 8),
      'flag.1.welcomed': true,
    });
    const page = await phone.open('play.html', options);
    async function atEachSize(selector, count) {
      // Firefox is slow to resize, so it stays at the smallest.
      for (const size of isChrome ? SIDEWAYS : SIDEWAYS.slice(-1)) {
        if (isChrome) await resize(page, size);
        await expectSideBySide(page);
        await expectThumbSized(page, selector, count);
      }
    }
    await atEachSize('.strip .marked', 26);
    await click(page, 'QWERTY');
    await atEachSize('.qwerty .marked', 26);
    await guess(page, 'absolute');
    await see(page, 'Today’s Wordle');
    await atEachSize('.result-buttons button', 3);
    await click(page, 'Quartiles');
    await until(() => page.$('.tiles'));
    await atEachSize('.tiles .tile', 20);

    await phone.reset({ 'flag.1.damageFound': true, 'flag.1.welcomed': true });
    for (const path of ['newtab.html', 'popup.html']) {
      const other = await phone.open(path, { ...options, ready: '.notice' });
      await expectSideBySide(other);
    }
    const css = 'body { margin: 0 }';
    const host = await site.open(phone, '<wordle-game></wordle-game>', { ...options, css });
    await inside(host, 'wordle-game', '.strip');
    await expectSideBySide(host);
    expect(phone.errors).toEqual([]);
  });

  test('text follows the browser’s font size, and the layout holds', async () => {
    const large = await session.secondProfile({
      args: ['--blink-settings=defaultFontSize=24', '--force-prefers-reduced-motion'],
      extraPrefsFirefox: { 'font.size.variable.x-western': 24 },
    });
    await large.reset(unlimited('crane', MISSES));
    const page = await large.open('popup.html', { size: [800, 600], ready: '.result' });
    expect(await fontSizeOf(page, '.actions button')).toBe(22.5);
    expect(await fontSizeOf(page, '.record')).toBe(18);
    expect(await boxesOf(page, 'body')).toMatchObject([{ width: 600, height: 596 }]);
    expect(await clashes(page)).toEqual([]);
    await resize(page, [390, 844]);
    expect([await clashes(page), await cutOff(page)]).toEqual([[], []]);
    await click(page, 'Quartiles');
    await until(() => page.$('.tiles'));
    expect([await clashes(page), await cutOff(page)]).toEqual([[], []]);
    await click(page, 'Settings');
    await see(page, 'Your data');
    expect([await fontSizeOf(page, '.setting'), await cutOff(page)]).toEqual([22.5, []]);

    const css = 'html { font-size: 62.5% } body { font-size: 1rem }';
    const host = await site.open(large, '<wordle-game></wordle-game>', { css });
    await inside(host, 'wordle-game', '.strip');
    expect(await fontSizeOf(host, 'wordle-game >>> .actions button')).toBe(22.5);
    expect(await fontSizeOf(host, 'wordle-game >>> .segments button')).toBe(19.5);
    expect(await clashes(host)).toEqual([]);
    expect(large.errors).toEqual([]);
  });

  test('a title of 140 characters can be read at 390 px, on the board and in the list', async () => {
    await session.reset({ 'game.1': 'quartiles' });
    const page = await session.open('play.html', { size: [390, 700] });
    await enterLink(page, boardCode({ tiles: PUZZLE.tiles, title: TITLE }));
    await see(page, TITLE, '.board-bar');
    await until(async () => !(await page.$('dialog')));
    expect([await unreadable(page, '.board-title'), await clashes(page)]).toEqual([[], []]);
    await click(page, 'More');
    await see(page, TITLE, '.board-list');
    expect(await unreadable(page, '.board-list b')).toEqual([]);
  });

  test('at 320 px no word of a title is broken', async () => {
    await session.reset({ 'game.1': 'quartiles' });
    const page = await session.open('play.html', { size: [320, 568] });
    await click(page, 'More');
    await see(page, 'Birdwatching');
    expect(await unreadable(page, '.board-list b')).toEqual([]);
    await click(page, 'Birdwatching');
    await until(async () => !(await page.$('dialog')));
    await see(page, 'Birdwatching', '.board-bar');
    expect(await unreadable(page, '.board-title')).toEqual([]);
  });
});
