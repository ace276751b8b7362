import { expect, onTestFinished, test } from 'vitest';
import { challengeCode } from '../../lib/games/wordle/rules/link.ts';
import local from '../fixtures/local-1.json';
import web from '../fixtures/web-1.json';
import { startBrowser, until } from '../support/browser.ts';
import { scratchFolder } from '../support/commands.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { MISSES, unlimited } from '../support/games.ts';
import { enter, inside, seeIn, serveBareSite, serveHostSite } from '../support/host-site.ts';
import { board, click, closeDialog, guess, importFile, see, text } from '../support/player.ts';

const host = serveHostSite();
const challenge = challengeCode({ secret: 'crane', clue: 'A bird' });
const WIDGET = '<wordle-game id="a" secret="crane" storage-key="shared"></wordle-game>';

/** Writes as a tab of the first release does. */
const writeLegacy = (page, name, records) =>
  page.evaluate(
    (prefix, entries) => {
      for (const [key, value] of entries)
        localStorage.setItem(`${prefix}:${key}`, JSON.stringify(value));
    },
    name,
    Object.entries(records),
  );

const isJournalEmpty = (page) =>
  page.evaluate(() => !Object.keys(localStorage).some((key) => key.includes('journal')));

inEachBrowser((session) => {
  test('a browser that is killed keeps every guess that is a second old, on the site and in a widget', async () => {
    const site = await serveBareSite();
    const userDataDir = scratchFolder();
    const doomed = await startBrowser(session.name, { userDataDir });
    onTestFinished(() => doomed.browser.close().catch(() => 'killed'));
    const page = await doomed.open(`${site.url}#${challenge}`);
    await see(page, 'A bird');
    await guess(page, ...MISSES.slice(1));
    await expect.poll(() => board(page)).toHaveLength(5);
    const hosted = await host.open(doomed, WIDGET);
    await enter(hosted, '#a');
    await guess(hosted, 'train', 'crane');
    await seeIn(hosted, '#a', 'Solved in');
    // The promise is one of time, so this is the one wait that is not on a condition.
    await new Promise((done) => setTimeout(done, 1000));
    const browserProcess = doomed.browser.process();
    const hasExited = new Promise((done) => browserProcess.once('exit', done));
    // The browser leads its own group of processes.
    process.kill(-browserProcess.pid, 'SIGKILL');
    await hasExited;

    const next = await startBrowser(session.name, { userDataDir });
    try {
      expect(await board(await next.open(site.url))).toHaveLength(5);
      await seeIn(await host.open(next, WIDGET), '#a', '1 played');
    } finally {
      await next.browser.close();
    }
  });

  test('a tab that closes before the database has its last keys loses none', async () => {
    const site = await serveBareSite();
    const page = await session.open(`${site.url}#${challenge}`);
    await see(page, 'A bird');
    await guess(page, 'train');
    await expect.poll(() => board(page)).toEqual(['train .GG.Y']);
    await page.evaluate(() => {
      IDBDatabase.prototype.transaction = () => {
        throw new Error('The tab is closing.');
      };
    });
    await page.keyboard.type('toast\nri');
    await page.close();
    const next = await session.open(site.url);
    expect(await board(next)).toEqual(['train .GG.Y', 'toast ..G..', 'ri']);
    await until(() => isJournalEmpty(next));
  });

  test('the database and journal of version 1 open whole, and an outdated entry is passed over', async () => {
    const site = await serveBareSite();
    await (await session.open(...site.blank)).evaluate(async (stored) => {
      Object.assign(localStorage, stored.localStorage);
      const opening = indexedDB.open('tilebreak');
      opening.onupgradeneeded = () => {
        const table = opening.result.createObjectStore('records');
        for (const [key, value] of stored.database) table.put(value, key);
      };
      await new Promise((done) => opening.addEventListener('success', done));
    }, web);
    const page = await session.open(site.url);
    expect(await board(page)).toEqual(['toast ..G..', 'rinse Y.Y.G']);
    expect(await page.evaluate(() => document.documentElement.dataset.theme)).toBe('dark');
  });

  test('what the first release left comes over, and so does what it wrote after that', async () => {
    const site = await serveBareSite();
    const old = await session.open(...site.blank);
    await writeLegacy(old, 'tilebreak', local);
    const page = await session.open(site.url);
    await click(page, 'Stats');
    await see(page, 'Played104');
    await closeDialog(page);
    await click(page, 'Unlimited');
    await writeLegacy(old, 'tilebreak', unlimited('crane', ['train']));
    await page.reload();
    await expect.poll(() => board(page)).toEqual(['train .GG.Y']);
    await guess(page, 'crane');
    await see(page, '9 played');
    const tally = 'wordle-tally.1.k3v9x0q2m7ab';
    await writeLegacy(old, 'tilebreak', { [tally]: { 5: { ...local[tally][5], losses: 3 } } });
    for (const _ of [1, 2]) {
      await page.reload();
      await see(page, '10 played');
    }
  });

  test('a widget’s progress of the first release comes over', async () => {
    const old = await host.open(session, '');
    await writeLegacy(old, 'week-1-own9jm', unlimited('crane', ['train']));
    const page = await host.open(
      session,
      '<wordle-game id="k" storage-key="week-1" words="crane"></wordle-game>',
    );
    await expect.poll(() => board(page, '#k')).toEqual(['train .GG.Y']);
  });

  test('two widgets that share a key both update at once', async () => {
    const twin = (id) =>
      `<wordle-game id="${id}" secret="crane" storage-key="twins"></wordle-game>`;
    const page = await host.open(session, twin('a') + twin('b'));
    await inside(page, '#b', '.grid');
    await enter(page, '#a');
    await page.keyboard.type('train\ncr');
    await expect.poll(() => board(page, '#b')).toEqual(['train .GG.Y', 'cr']);
  });

  test('where IndexedDB is refused, play goes on in memory', async () => {
    const first = `IDBFactory.prototype.open = () => { throw new DOMException('No', 'SecurityError'); };`;
    const page = await host.open(session, WIDGET, { first });
    await enter(page, '#a');
    await guess(page, 'train');
    await seeIn(page, '#a', 'refuses storage');
    await expect.poll(() => board(page, '#a')).toEqual(['train .GG.Y']);
  });

  test('the site asks once to be persisted, after a first result, and a widget never does', async () => {
    const countAsks = () => {
      window.asks = 0;
      navigator.storage.persist = async () => ++window.asks < 0;
    };
    const before = (blank) => blank.evaluateOnNewDocument(countAsks);
    const asks = (page) => page.evaluate(() => window.asks);
    const page = await session.open((await serveBareSite()).url, { before });
    await guess(page, 'zzzzz');
    await click(page, 'Settings');
    await see(page, 'A backup is the safeguard.');
    expect(await asks(page)).toBe(0);
    await closeDialog(page);
    await guess(page, ...Array(5).fill('zzzzz'));
    await expect.poll(() => asks(page)).toBe(1);
    await page.reload();
    await see(page, '1 played');
    expect(await asks(page)).toBe(0);

    const hosted = await host.open(session, '<wordle-game id="a" secret="crane"></wordle-game>', {
      before,
    });
    await enter(hosted, '#a');
    await guess(hosted, 'crane');
    await seeIn(hosted, '#a', '1 played');
    expect(await asks(hosted)).toBe(0);
  });

  test('an import finishes although a frozen tab holds the lock, and that tab then loses nothing', async () => {
    await session.reset(unlimited('crane'));
    const frozen = await session.open('play.html');
    // Stops in the middle of its next commit, until it is told to go on.
    await frozen.evaluate(() => {
      const query = navigator.locks.query.bind(navigator.locks);
      // The lock is taken ahead for that commit, or the background script might apply the move first.
      const { promise, resolve: handOver } = Promise.withResolvers();
      const held = navigator.locks.request('tilebreak', () => promise);
      navigator.locks.request = (_name, _options, work) => {
        delete navigator.locks.request;
        handOver(work());
        return held;
      };
      const woken = new Promise((done) => Object.assign(window, { wake: done }));
      navigator.locks.query = () => Object.assign(window, { isHolding: true }) && woken.then(query);
    });
    await guess(frozen, 'train');
    await until(() => frozen.evaluate(() => window.isHolding));

    const page = await session.open('play.html#import');
    await importFile(page, 'tests/fixtures/nyt.json');
    await see(page, 'What changes');
    await click(page, 'Import');
    await see(page, 'Imported.');
    await closeDialog(page);
    await guess(page, 'crane');
    await see(page, '1 played');
    await frozen.evaluate(() => wake());
    await until(() => page.evaluate(async () => (await navigator.locks.query()).held.length === 0));
    const next = await session.open('play.html');
    expect([await board(next), await text(frozen, '.notice')]).toEqual([
      ['train .GG.Y', 'crane GGGGG'],
      '',
    ]);
  });
});
