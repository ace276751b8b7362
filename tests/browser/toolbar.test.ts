import { expect, test } from 'vitest';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { unlimited } from '../support/games.ts';
import { board, guess } from '../support/player.ts';

// Automation reaches the real popup and the new-tab override in Chromium only.
inEachBrowser(
  (session) => {
    async function openPopup(opener) {
      await opener.evaluate(() => chrome.action.openPopup());
      const target = await session.browser.waitForTarget((one) => one.url().endsWith('popup.html'));
      const popup = session.watch(await target.asPage());
      await until(() => popup.$('.grid'));
      return popup;
    }

    test('the toolbar popup sizes itself, does not scroll, and reopens in mid-word', async () => {
      await session.reset(unlimited('crane'));
      const opener = await session.open('licenses/word-list.txt', { ready: 'pre' });
      const popup = await openPopup(opener);
      const size = () => [innerWidth, innerHeight, document.documentElement.scrollHeight];
      await expect.poll(() => popup.evaluate(size)).toEqual([400, 596, 596]);
      await guess(popup, 'toast');
      await expect.poll(() => board(popup)).toEqual(['toast ..G..']);
      await popup.keyboard.type('cra');
      await popup.close();
      expect(await board(await openPopup(opener))).toEqual(['toast ..G..', 'cra']);
    });

    test('the browser accepts the popup’s shortcut', async () => {
      const [command] = await session.inExtension(() => chrome.commands.getAll());
      expect(command.shortcut).not.toBe('');
    });

    test('a new tab is the game, and does not take the focus', async () => {
      const page = await session.open('chrome://newtab/');
      expect(await page.evaluate(() => document.activeElement.localName)).toBe('body');
    });
  },
  ['chrome'],
);
