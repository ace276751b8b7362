import { expect, test } from 'vitest';
import { challengeCode } from '../../lib/games/wordle/rules/link.ts';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { MISSES, unlimited } from '../support/games.ts';
import { serveBareSite } from '../support/host-site.ts';
import { board, guess, see, text } from '../support/player.ts';

const challenge = challengeCode({ secret: 'crane', clue: 'A bird' });
const noticeOn = (page) => text(page, '.notice');
const wordsOn = async (page) => (await board(page)).map((row) => row.slice(0, 5));

/** Runs in the page: fills the origin's storage with what does not compress, or makes room again. */
async function fillOrigin(isFull) {
  const opening = indexedDB.open('filler');
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore('bytes', { autoIncrement: true });
  await new Promise((done) => opening.addEventListener('success', done));
  const write = (change) =>
    new Promise((done) => {
      const transaction = opening.result.transaction('bytes', 'readwrite');
      change(transaction.objectStore('bytes'));
      transaction.oncomplete = () => done(true);
      transaction.onabort = () => done(false);
    });
  for (let size = 65_536; isFull && size >= 1; size >>= 2) {
    while (await write((table) => table.add(crypto.getRandomValues(new Uint8Array(size)))));
    // After a refusal, Firefox's next transaction may only delete.
    await write(() => {});
    try {
      for (;;) localStorage.setItem(`filler-${localStorage.length}`, 'x'.repeat(size));
    } catch {}
  }
  opening.result.close();
  if (isFull) return;
  for (const key of Object.keys(localStorage))
    if (key.startsWith('filler')) localStorage.removeItem(key);
  await new Promise((done) => indexedDB.deleteDatabase('filler').addEventListener('success', done));
}

inEachBrowser((session) => {
  async function openChallenge(profile = session) {
    const site = await serveBareSite();
    const page = await profile.open(`${site.url}#${challenge}`);
    await see(page, 'A bird');
    await guess(page, 'train');
    await expect.poll(() => board(page)).toEqual(['train .GG.Y']);
    await until(() => page.evaluate(() => !Object.keys(localStorage).join().includes('journal')));
    return { site, page };
  }

  /** Plays on through a reload while writes are refused, and wins on the last row. */
  async function playWithoutRoom(page, makeRoom) {
    await guess(page, ...MISSES.slice(0, 3));
    await see(page, 'Storage is full, so your latest moves are not saved yet.');
    await page.evaluate(() => {
      document.querySelector('.grid').remove();
      setTimeout(() => location.reload());
    });
    await until(() => page.$('.grid'));
    expect(await wordsOn(page)).toEqual(['train', ...MISSES.slice(0, 3)]);
    // Firefox frees a little room as a page closes, and may then have written the moves.
    const isSaved = () =>
      page.evaluate(
        () =>
          !Object.keys({ ...localStorage, ...sessionStorage })
            .join()
            .includes('journal'),
      );
    await until(async () => (await noticeOn(page)).includes('Storage is full') || isSaved());
    await guess(page, 'toast', 'crane');
    await see(page, 'Solved in 6');
    await makeRoom();
    await page.bringToFront();
    await expect.poll(() => noticeOn(page), { timeout: 60_000 }).not.toContain('not saved');
  }

  const WON = ['train', ...MISSES.slice(0, 3), 'toast', 'crane'];

  test('with the site’s quota full, the player is told, and the guesses and the win stand', async () => {
    // Firefox takes its quota at start, in kilobytes, and Chromium at any time.
    const isFirefox = session.name === 'firefox';
    const extraPrefsFirefox = { 'dom.quotaManager.temporaryStorage.fixedLimit': 2048 };
    const profile = isFirefox ? await session.secondProfile({ extraPrefsFirefox }) : session;
    const { site, page } = await openChallenge(profile);
    const other = await profile.open(...site.blank);
    const devtools = !isFirefox && (await other.createCDPSession());
    const setQuota = (quotaSize) =>
      devtools.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize });
    if (isFirefox) await other.evaluate(fillOrigin, true);
    else await setQuota(1);
    await page.bringToFront();
    // Chromium looks at the quota every half minute. The game's timer is written each second.
    for (const key of ['a', 'Backspace']) await page.keyboard.press(key);
    await expect.poll(() => noticeOn(page), { timeout: 60_000 }).toContain('Storage is full');
    await playWithoutRoom(page, () => (isFirefox ? other.evaluate(fillOrigin, false) : setQuota()));
    expect(await wordsOn(await profile.open(site.url))).toEqual(WON);
  });

  test('the same in the extension, when the disk is full', async ({ skip }) => {
    if (session.name === 'firefox') skip('a script cannot be put into its extension’s pages ahead');
    await session.reset(unlimited('crane', ['train']));
    const refuse = () => {
      const set = chrome.storage.local.set.bind(chrome.storage.local);
      chrome.storage.local.set = (records) =>
        localStorage.hasRoom
          ? set(records)
          : Promise.reject(new Error('IO error: FILE_ERROR_NO_SPACE'));
    };
    const page = await session.open('play.html', {
      before: (blank) => blank.evaluateOnNewDocument(refuse),
    });
    await playWithoutRoom(page, () => page.evaluate(() => localStorage.setItem('hasRoom', 'yes')));
    const next = await session.open('play.html');
    await see(next, '1 played · 100% won');
    expect(await wordsOn(next)).toEqual(WON);
  });

  test('a connection that dies with no event is opened again', async () => {
    const { site, page } = await openChallenge();
    await page.evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...args) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return transaction.apply(this, args);
      };
    });
    await guess(page, 'crane');
    await see(page, 'Solved in 2');
    await until(() => page.evaluate(() => !Object.keys(localStorage).join().includes('journal')));
    expect(await noticeOn(page)).toBe('');
    expect(await wordsOn(await session.open(site.url))).toEqual(['train', 'crane']);
  });

  test.each(['upgrade', 'delete'])(
    'a page lets go when another has to %s the database',
    async (how) => {
      const { site, page } = await openChallenge();
      const outcome = await (await session.open(...site.blank)).evaluate(
        (isUpgrade) =>
          new Promise((done) => {
            const request = isUpgrade
              ? indexedDB.open('tilebreak', 2)
              : indexedDB.deleteDatabase('tilebreak');
            request.onblocked = () => done('blocked');
            request.onsuccess = () => done(request.result?.close() ?? 'done');
          }),
        how === 'upgrade',
      );
      expect(outcome).toBe('done');
      await page.bringToFront();
      if (how === 'delete') await expect.poll(() => wordsOn(page)).toEqual([]);
      await guess(page, 'toast');
      await expect.poll(async () => (await board(page)).at(-1)).toMatch(/^toast [GY.]/);
      const next = await session.open(site.url);
      expect([await board(next), await noticeOn(next)]).toEqual([await board(page), '']);
    },
  );
});
