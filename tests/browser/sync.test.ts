import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dayAt, monthOf, startOfDay } from '../../lib/calendar/day.ts';
import { kindsOf } from '../../lib/games/wordle/records/kinds.ts';
import { loadWordSource } from '../../lib/games/wordle/rules/word-source.ts';
import { makeBackup } from '../../lib/storage/backup/backup.ts';
import { LANGUAGE_TAGS } from '../../lib/words/languages/tags.ts';
import { tabOpenedOnInstall, until } from '../support/browser.ts';
import { scratchFolder } from '../support/commands.ts';
import { inEachBrowser, serveSite } from '../support/each-browser.ts';
import { game, setting, unlimited } from '../support/games.ts';
import { everyDailyUpTo } from '../support/long-history.ts';
import { board, click, closeDialog, guess, importFile, see, text } from '../support/player.ts';
import { registry } from '../support/registry.ts';

const { dailySecret } = await loadWordSource();
const site = serveSite();

const synced = (page) => page.evaluate(() => chrome.storage.sync.get(null));
const syncedText = async (page) => JSON.stringify(await synced(page));

/** Wins an Unlimited game in two guesses, and today's daily in one. */
async function playBoth(profile) {
  await profile.reset(unlimited('crane'));
  const page = await profile.open('play.html');
  await guess(page, 'toast', 'crane');
  await click(page, 'Daily');
  await guess(page, dailySecret(dayAt(Date.now())));
  await see(page, 'Solved in 1 guess');
  // A read that overlaps the saving of a first result can miss it. The second round trip outlasts
  // any such read, so that the count on screen is then the saved one.
  const keys = () => page.evaluate(async () => (await chrome.storage.local.getKeys()).join());
  await expect.poll(keys).toMatch(/(?=.*wordle-results)(?=.*wordle-tally)/);
  await keys();
  await see(page, '1 played · 100% won', '.result');
  return page;
}

async function statsOn(page) {
  await click(page, 'Stats');
  await see(page, 'Win rate');
  const screens = [];
  for (const mode of ['Daily', 'Unlimited']) {
    await click(page, mode);
    // The scores and openers below them come later, and sooner on one page than on another.
    screens.push((await text(page, 'dialog')).split(/Skill and luck|Your openers/)[0]);
  }
  await closeDialog(page);
  return screens;
}

inEachBrowser((session) => {
  test('a hint in the daily stays once sync has had the game, and the next can be taken', async () => {
    const today = dayAt(Date.now());
    // A time that sorts last as text.
    const begun = game(dailySecret(today), ['zzzzz'], { elapsed: 9999, begunOn: today });
    await session.reset({
      [`wordle-games.1.${monthOf(today)}`]: { [today]: begun },
      'wordle-timer.1.daily': [
        { board: today, elapsed: 15_000, begunOn: today, ranAt: 1, page: 'a'.repeat(12) },
      ],
    });
    const page = await session.open('play.html');
    await click(page, 'Daily');
    await expect.poll(() => syncedText(page)).toContain('zzzzz');
    await click(page, 'Coach');
    const isSyncIdle = () => page.evaluate(async () => !(await chrome.alarms.get('sync')));
    for (const taken of [1, 2]) {
      await click(page, taken === 1 ? 'Take a hint' : 'Next hint');
      await until(async () => !(await isSyncIdle()));
      await until(isSyncIdle);
      expect(await page.$$('dialog li.taken')).toHaveLength(taken);
    }
    await closeDialog(page);
    await click(page, 'Settings');
    await see(page, 'Last handed to the browser');
    expect(await text(page, 'dialog')).not.toContain('Last change received');
  });

  test('with sync full, a setting and a link get through the browser’s own quota', async () => {
    const years = Array.from({ length: 15 }, (_, at) => 2026 + at).flatMap((year) =>
      LANGUAGE_TAGS.map((tag) => [kindsOf(tag).results.key(String(year)), 'oB7'.repeat(365)]),
    );
    await session.reset(Object.fromEntries(years));
    const page = await session.open('play.html');
    await see(page, 'Sync is full');
    await expect.poll(() => syncedText(page)).toContain('2040');
    const link = {
      name: 'é'.repeat(40),
      url: `https://example.org/${'語<'.repeat(400)}`,
      order: 1,
    };
    const added = { ...setting('theme', 'dark'), 'link.1.aaaaaaaaaaaa': { stamp: 1, link } };
    await page.evaluate((records) => chrome.storage.local.set(records), added);
    await expect.poll(() => syncedText(page)).toMatch(/(?=.*dark)(?=.*語<)/);
    expect(await syncedText(page)).not.toContain('.2026.');
    expect(await page.evaluate(() => chrome.storage.sync.getBytesInUse(null))).toBeGreaterThan(
      99_000,
    );
  });

  test('ten years of every daily fit on a device, through a reset and an import', async () => {
    // A sync pass over this much would outlast the test, and write into the next one's storage.
    const profile = await session.secondProfile();
    const file = join(scratchFolder(), 'backup.json');
    writeFileSync(file, makeBackup(registry, await everyDailyUpTo(3652), Date.now()));
    console.log(`Ten years of every daily: a backup of ${statSync(file).size} bytes.`);
    const page = await profile.open('play.html');
    const waitFor = (words) => expect.poll(() => text(page), { timeout: 120_000 }).toContain(words);
    async function importBackup() {
      await click(page, 'Import…');
      await importFile(page, file);
      await waitFor('What changes');
      await click(page, 'Import');
      await waitFor('Imported.');
      await click(page, 'Close');
    }
    // The reset keeps the dailies from its own day on.
    await page.evaluate((later) => Object.assign(Date, { now: () => later }), startOfDay(3653));
    await click(page, 'Settings');
    await importBackup();
    await click(page, 'Reset stats');
    await waitFor('Reset your stats?');
    await click(page, 'Reset');
    await waitFor('Your stats were reset.');
    await importBackup();
    const stored = await page.evaluate(() => chrome.storage.local.get('quad-nl-games.1.2026-01'));
    expect(Object.keys(stored['quad-nl-games.1.2026-01'])).toHaveLength(31);
    expect(profile.errors).toEqual([]);
  }, 400_000);

  test('finished games reach sync, and those keys give an empty profile the same stats', async () => {
    const page = await playBoth(session);
    await expect
      .poll(() => syncedText(page))
      .toMatch(/wordle-results.*wordle-tally|wordle-tally.*wordle-results/);

    const other = await session.secondProfile();
    const there = await other.open('play.html');
    await there.evaluate((keys) => chrome.storage.sync.set(keys), await synced(page));
    await click(there, 'Daily');
    await see(there, '1 streak');
    expect(await board(there)).toEqual(await board(page));
    await expect.poll(() => statsOn(there)).toEqual(await statsOn(page));
    await click(there, 'Settings');
    await see(there, 'Last change received');
    expect(other.errors).toEqual([]);
  });

  test('an exported file gives the popup edition, and the site, the same stats', async () => {
    const folder = scratchFolder();
    const first = await session.secondProfile(
      session.name === 'chrome'
        ? { downloadBehavior: { policy: 'allow', downloadPath: folder } }
        : {
            extraPrefsFirefox: { 'browser.download.dir': folder, 'browser.download.folderList': 2 },
          },
    );
    const page = await playBoth(first);
    const stats = await statsOn(page);
    await click(page, 'Settings');
    await click(page, 'Export');
    const file = await until(() =>
      readdirSync(folder)
        .map((name) => join(folder, name))
        .find((path) => path.endsWith('.json') && statSync(path).size > 0),
    );

    const popupEdition = await session.secondProfile({ edition: 'popup' });
    await tabOpenedOnInstall(popupEdition.browser);
    for (const path of ['play.html', site.url]) {
      const there = await popupEdition.open(path);
      await click(there, 'Settings');
      await see(there, 'Your data');
      expect(await text(there)).not.toContain('Most-visited');
      await click(there, 'Import');
      await importFile(there, file);
      await see(there, ': played');
      await click(there, 'Import');
      await see(there, 'Imported.');
      await click(there, 'Close');
      await closeDialog(there);
      expect(await statsOn(there)).toEqual(stats);
    }
  });

  test('a game finished just before the background script stops still reaches sync', async () => {
    // Firefox cannot be told to stop the script, so there it is given no time to sit idle.
    const profile = await session.secondProfile({
      extraPrefsFirefox: { 'extensions.background.idle.timeout': 1000 },
    });
    await profile.reset(unlimited('crane'));
    const page = await profile.open('play.html');
    // A send has only just been made, so the next one has to wait.
    await page.evaluate(() =>
      chrome.storage.local.set({ 'sync-status.1': { sentAt: Date.now() } }),
    );
    await guess(page, 'crane');
    await until(() =>
      page.evaluate(
        async () => (await chrome.alarms.get('sync'))?.scheduledTime > Date.now() + 5000,
      ),
    );
    if (session.name === 'chrome') {
      const target = await profile.browser.waitForTarget((one) => one.type() === 'service_worker');
      await (await target.worker()).close();
    }
    const scripts = () =>
      page.evaluate(() => chrome.runtime.getContexts({ contextTypes: ['BACKGROUND'] }));
    await expect.poll(scripts).toEqual([]);
    expect(await synced(page)).toEqual({});
    await expect.poll(() => syncedText(page), { timeout: 60_000 }).toContain('wordle-tally');
  });

  test('the badge counts down today’s dailies, with an alarm by midnight', async () => {
    const watcher = await session.open('play.html');
    const badge = () => watcher.evaluate(() => chrome.action.getBadgeText({}));
    await expect.poll(badge).toBe('2');
    const alarm = await watcher.evaluate(() => chrome.alarms.get('day'));
    expect(alarm.scheduledTime).toBeLessThanOrEqual(new Date().setHours(24, 0, 0, 0));
    await click(watcher, 'Daily');
    await guess(watcher, dailySecret(dayAt(Date.now())));
    await expect.poll(badge).toBe('1');
  });

  test.each([
    ['lost', undefined],
    ['set for too late', Date.now() + 2 * 86_400_000],
  ])('a page that opens puts the badge right when its alarm was %s', async (_, when) => {
    const badge = () => session.inExtension(() => chrome.action.getBadgeText({}));
    await until(async () => {
      await session.inExtension(async (time) => {
        await (time ? chrome.alarms.create('day', { when: time }) : chrome.alarms.clear('day'));
        await chrome.action.setBadgeText({ text: 'old' });
      }, when);
      return (await badge()) === 'old';
    });
    await session.open('popup.html');
    await expect.poll(badge).toBe('2');
  });

  test('import opens in a tab, refuses a wrong file by its cause, and takes a right one', async () => {
    const page = await session.open('play.html#import');
    await importFile(page, 'public/icon/16.png');
    await see(page, 'a best streak. Nothing was changed.');
    await importFile(page, 'tests/fixtures/nyt.json');
    await see(page, 'New York Times');
    await click(page, 'Import');
    await see(page, 'Imported.');
    await closeDialog(page);
    expect((await statsOn(page))[0]).toMatch(/Played1,?234Win rate97%Current streak12/);
  });

  test('a file with a byte-order mark is read in its encoding', async () => {
    const page = await session.open('play.html#import');
    const marked = `\ufeff${readFileSync('tests/fixtures/nyt.json', 'utf8')}`;
    const files = {
      'utf-8': Buffer.from(marked),
      'utf-16le': Buffer.from(marked, 'utf16le'),
      'utf-16be': Buffer.from(marked, 'utf16le').swap16(),
    };
    const folder = scratchFolder();
    for (const [name, bytes] of Object.entries(files)) {
      writeFileSync(join(folder, name), bytes);
      await importFile(page, join(folder, name));
      await expect.poll(() => text(page, 'dialog'), name).toMatch(/New York Times.*1,?234/);
      await click(page, 'Back');
    }
  });

  test('a reset asks first, clears the stats, and announces itself in sync', async () => {
    const page = await playBoth(session);
    await click(page, 'Settings');
    await click(page, 'Reset stats');
    await see(page, 'Export a backup first');
    await click(page, 'Reset');
    await see(page, 'Your stats were reset');
    await closeDialog(page);
    expect((await statsOn(page))[1]).toContain('Played0');
    await expect.poll(() => syncedText(page)).toMatch(/^(?!.*wordle-tally).*epoch\.1/);
  });

  test('a past day is opened from the calendar by keyboard, and played', async () => {
    const page = await session.open('popup.html');
    await click(page, 'Archive');
    await see(page, 'Won later');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await see(page, 'From the archive');
    await guess(page, dailySecret(dayAt(Date.now()) - 7));
    await see(page, '1 played · 100% won');
    await click(page, 'Stats');
    await see(page, 'Current streak0');
  });
});
