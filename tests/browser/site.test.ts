import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { challengeCode } from '../../lib/games/wordle/rules/link.ts';
import { until } from '../support/browser.ts';
import { scratchFolder } from '../support/commands.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { enter, fileIn, seeIn, serve } from '../support/host-site.ts';
import { violations } from '../support/inspection.ts';
import { board, click, closeDialog, guess, importFile, see, text } from '../support/player.ts';

const PATH = '/any/sub-path/';

/** Each server is a new origin, with no storage and no service worker yet. */
async function serveBuilt(pages = {}, headers = {}) {
  const read = (path) =>
    pages[path] ??
    (path.startsWith(PATH) ? fileIn('.output/web')(path.slice(PATH.length)) : undefined);
  const server = await serve(read, () => headers);
  onTestFinished(server.close);
  return { ...server, url: server.origin + PATH };
}

const challenge = challengeCode({ secret: 'crane', clue: 'A bird' });

inEachBrowser((session) => {
  test.runIf(session.name === 'chrome')('it can be installed', async () => {
    const site = await serveBuilt();
    const devtools = await (await session.open(site.url)).createCDPSession();
    const { manifest, errors } = await devtools.send('Page.getAppManifest');
    expect([manifest.startUrl, manifest.scope, errors]).toEqual([site.url, site.url, []]);
    expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  });

  test.runIf(session.name === 'chrome')(
    'on a phone, Back closes a sheet, and leaves only when none is open',
    async () => {
      const site = await serveBuilt({ '/before.html': '<!doctype html><main>Before</main>' });
      const phone = { size: [390, 844], viewport: { hasTouch: true, isMobile: true } };
      const page = await session.open(`${site.origin}/before.html`, { ...phone, ready: 'main' });
      await page.goto(site.url);
      const sheets = () => page.$$eval('dialog[open]', (all) => all.length);
      for (const name of ['Settings', 'Reset stats']) await click(page, name);
      for (const left of [1, 0]) {
        await expect.poll(sheets).toBe(left + 1);
        await page.evaluate(() => history.back());
        await expect.poll(sheets).toBe(left);
      }
      await click(page, 'Stats');
      await closeDialog(page);
      await until(() => page.evaluate(() => history.state === null));
      await page.goBack();
      await see(page, 'Before');
    },
  );

  test('its backup opens in the extension', async () => {
    const page = await session.open((await serveBuilt()).url);
    await click(page, 'Reveal');
    await see(page, 'Reveal the word?');
    await click(page, 'Reveal');
    await see(page, 'The word is');
    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = async function () {
        window.saved = await (await fetch(this.href)).text();
      };
    });
    await click(page, 'Settings');
    await click(page, 'Export');
    const folder = scratchFolder();
    writeFileSync(
      join(folder, 'backup.json'),
      await until(() => page.evaluate(() => window.saved)),
    );

    const tab = await session.open('play.html#import');
    await importFile(tab, join(folder, 'backup.json'));
    await see(tab, 'What changes');
    await click(tab, 'Import');
    await see(tab, 'Imported.');
    await closeDialog(tab);
    await click(tab, 'Stats');
    await see(tab, 'Played1');
  });

  test('where workers are refused, the coach reviews all the same', async () => {
    const site = await serveBuilt({}, { 'content-security-policy': "worker-src 'none'" });
    const page = await session.open(`${site.url}#${challenge}`);
    await see(page, 'A bird');
    await guess(page, 'crane');
    await click(page, 'Review');
    await see(page, 'The coach’s own game');
    expect(await text(page)).toContain('Skill');
    session.errors.splice(0, Infinity, ...session.errors.filter((error) => !/worker/i.test(error)));
  });

  test('the embed page shows the game as it is set, and its snippet plays on another site', async () => {
    const site = await serveBuilt({}, { 'access-control-allow-origin': '*' });
    const page = await session.open(`${site.url}embed.html`, { ready: 'wordle-game' });
    await click(page, 'My word');
    await page.focus('.own-words input');
    await page.keyboard.press('End');
    await page.keyboard.type('al1');
    await expect.poll(() => page.$eval('.snippet textarea', (field) => field.value)).toBe('');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Tab');
    await page.keyboard.type('Round "about"');
    await click(page, 'Dark');
    await click(page, 'Hints');
    await seeIn(page, 'wordle-game', 'Clue: Round "about"');
    expect(await violations(page)).toEqual([]);
    const snippet = await until(() => page.$eval('.snippet textarea', (field) => field.value));
    expect(snippet).toMatch(
      /^<script type="module" src="http.+\/any\/sub-path\/widget\/tilebreak.js"><\/script>\n<wordle-game secret="w1[\w.-]+" theme="dark" controls="settings stats" storage-key="tilebreak-\w{12}"><\/wordle-game>$/,
    );

    const blog = await serveBuilt({ '/post.html': snippet });
    const post = await session.open(`${blog.origin}/post.html`, { ready: 'wordle-game' });
    await enter(post, 'wordle-game');
    await guess(post, 'orbital');
    await expect.poll(() => board(post, 'wordle-game')).toEqual(['orbital GGGGGGG']);
  });
});
