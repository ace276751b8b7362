import { expect, test } from 'vitest';
import { dayAt } from '../../lib/calendar/day.ts';
import { dailyGameKey } from '../../lib/storage/records/wordle.ts';
import local from '../fixtures/local-1.json';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { game, MISSES, setting, unlimited } from '../support/games.ts';
import { misfits, violations } from '../support/inspection.ts';
import { click, closeDialog, guess, see } from '../support/player.ts';

inEachBrowser((session) => {
  test.each(['light', 'dark'])('axe finds nothing on any screen in %s', async (theme) => {
    const today = dayAt(Date.now());
    await session.reset({
      ...unlimited('crane', ['train']),
      ...setting('theme', theme),
      [dailyGameKey(today)]: { [today]: game('crane', MISSES, { begunOn: today, endedOn: today }) },
    });
    const popup = await session.open('popup.html', { size: [400, 600] });
    await popup.keyboard.type('crana');
    expect(await violations(popup)).toEqual([]);
    for (const name of ['Stats', 'Archive', 'Settings', 'Reveal', 'How it works', 'By ']) {
      await click(popup, name);
      await until(() => popup.$('dialog[open]'));
      expect(await violations(popup), name).toEqual([]);
      await closeDialog(popup);
    }

    const tab = await session.open('newtab.html');
    await tab.keyboard.press('Backspace');
    await guess(tab, 'e');
    await see(tab, 'Congratulations!');
    expect(await violations(tab)).toEqual([]);
    for (const [name, sign] of [
      ['How it works', 'DOLLY'],
      ['Daily', 'Next daily'],
      ['Fold', 'Show the game'],
    ]) {
      await click(tab, name);
      await see(tab, sign);
      expect(await violations(tab), name).toEqual([]);
    }
  });

  test.each(['light', 'dark'])('axe finds nothing in import and reset in %s', async (theme) => {
    await session.reset({ ...local, ...setting('theme', theme), 'flag.1.damageFound': true });
    const page = await session.open('play.html', { size: [320, 568] });
    for (const [name, sign] of [
      ['Archive', 'Won later'],
      ['Close', 'damaged'],
      ['Settings', 'not a backup'],
      ['Reset stats', 'Export a backup first'],
      ['Cancel', 'not a backup'],
      ['Import', 'Choose a file'],
      ['Type in', 'Games won'],
      ['Preview', 'Games played is missing'],
      ['Paste', 'as JSON'],
      ['File', 'Bring back'],
      ['Bring back', 'Nothing would change'],
    ]) {
      await click(page, name);
      await see(page, sign);
      expect(await violations(page), name).toEqual([]);
    }
  });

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
    await see(page, 'Game over');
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
      await session.reset(setting('strip', 'hidden'));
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
