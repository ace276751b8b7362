import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startBrowser, until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { setting, unlimited } from '../support/games.ts';
import { board, click, guess, see, text } from '../support/player.ts';

inEachBrowser((session) => {
  test('a popup closed in mid-word, or just after Enter, reopens as it was', async () => {
    await session.reset(unlimited('crane'));
    const first = await session.open('popup.html');
    await first.keyboard.type('toa');
    await first.close();

    const second = await session.open('popup.html');
    expect(await board(second)).toEqual(['toa']);
    await guess(second, 'st');
    await second.close();

    const third = await session.open('popup.html');
    await expect.poll(() => board(third)).toEqual(['toast ..G..']);
  });

  test('two tabs play one game, and it is counted once', async () => {
    await session.reset(unlimited('crane'));
    const [one, two] = [await session.open('newtab.html'), await session.open('popup.html')];
    await two.keyboard.type('toast\nri');
    await expect.poll(() => board(two)).toEqual(['toast ..G..', 'ri']);
    await one.bringToFront();
    await guess(one, 'nse', 'crane');
    for (const page of [one, two]) {
      await page.bringToFront();
      await see(page, '1 played · 100% won');
      expect(await board(page)).toEqual(['toast ..G..', 'rinse Y.Y.G', 'crane GGGGG']);
    }
  });

  test('a hidden tab hears nothing, and keys typed as it is shown wait until it has caught up', async () => {
    await session.reset(unlimited('crane'));
    const hidden = await session.open('newtab.html', { ready: '.clock' });
    const shown = await session.open('play.html');
    await until(() => hidden.evaluate(() => document.hidden));
    expect(
      await hidden.evaluate(() => chrome.storage.local.onChanged.hasListeners?.()),
    ).toBeFalsy();
    await shown.keyboard.type('toast\nri');
    await expect.poll(() => board(shown)).toEqual(['toast ..G..', 'ri']);
    expect(await board(hidden)).toEqual([]);

    // In one task, so that no read of the store can come before them.
    await hidden.evaluate(() => {
      for (const key of [...'nse', 'Enter'])
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    });
    await hidden.bringToFront();
    await expect.poll(() => board(hidden)).toEqual(['toast ..G..', 'rinse Y.Y.G']);
  });

  test('a damaged game is reported, and leaves a playable board and the settings', async () => {
    await session.reset({ 'wordle-unlimited.1': { round: 'x' }, ...setting('theme', 'dark') });
    const page = await session.open('popup.html');
    await see(page, 'damaged');
    await guess(page, 'zzzzz');
    await click(page, 'OK');
    await expect.poll(() => text(page)).not.toContain('damaged');
    expect(await board(page)).toHaveLength(1);
    expect(await page.evaluate(() => localStorage.getItem('tilebreak-theme'))).toBe('dark');
  });

  test('after a restart, the build loaded from another folder has the same data', async () => {
    const scratch = mkdtempSync(join(tmpdir(), 'tilebreak-'));
    onTestFinished(() => rmSync(scratch, { recursive: true, maxRetries: 5 }));
    const boards = [];
    for (const copy of ['here', 'there']) {
      const folder = join(scratch, copy);
      cpSync(`.output/${session.name}-mv3`, folder, { recursive: true });
      const run = await startBrowser(session.name, { folder, userDataDir: scratch });
      try {
        const page = await run.open('play.html');
        await page.keyboard.type('ab');
        boards.push(await board(page));
        await page.evaluate(() => chrome.storage.local.get(null));
      } finally {
        await run.browser.close();
      }
    }
    expect(boards).toEqual([['ab'], ['abab']]);
  });
});
