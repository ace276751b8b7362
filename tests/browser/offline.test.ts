import { expect, onTestFinished, test } from 'vitest';
import { dayAt, monthOf } from '../../lib/calendar/day.ts';
import { loadDaily } from '../../lib/games/quartiles/rules/puzzle-files.ts';
import { challengeCode } from '../../lib/games/wordle/rules/link.ts';
import { loadWordSource } from '../../lib/games/wordle/rules/word-source.ts';
import { readChunkGraph } from '../../scripts/build/chunk-graph.ts';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { fileIn, serve } from '../support/host-site.ts';
import { board, click, closeDialog, guess, see, text } from '../support/player.ts';

const PATH = '/any/sub-path/';
/** A page of the same origin that the site's worker does not control. */
const OUTSIDE = '/outside.html';
const OUTSIDE_PAGE = '<!doctype html><link rel="icon" href="data:,"><p>Another page';
const graph = readChunkGraph('.output/web');
const built = fileIn('.output/web');
const today = dayAt(Date.now());
const months = [-1, 0, 28].map((offset) => monthOf(today + offset));
const NEEDED_DATA = new RegExp(
  `^data/(words/5|schedules/.*|offensive|unsuitable|puzzles/(${months.join('|')}))\\.json`,
);

const sourceOf = (file) => graph[file]?.sources[0] ?? '';
const isExtra = (file) => sourceOf(file).startsWith('data/') && !NEEDED_DATA.test(sourceOf(file));
const isDefinitions = (file) => sourceOf(file).startsWith('data/definitions/');
const frontPage = new Blob([built('index.html')], { type: 'text/html' });
const never = new Promise(() => {});

/** The built site. A test replaces `answer` to hold a file back, or to change it. */
async function serveSite(answer = built) {
  const site = { answer, asked: [] };
  const server = await serve((path) => {
    if (path === OUTSIDE) return OUTSIDE_PAGE;
    if (!path.startsWith(PATH)) return;
    site.asked.push(path.slice(PATH.length));
    return site.answer(path.slice(PATH.length));
  });
  onTestFinished(server.close);
  return Object.assign(site, { url: server.origin + PATH, close: server.close });
}

async function seeInSettings(page, words) {
  await click(page, 'Settings');
  await see(page, words, 'dialog');
  await closeDialog(page);
}

/** A later version, in which the page and one file of definitions have changed. */
const changed = Object.keys(graph).find(isDefinitions);
function nextVersion(file) {
  const body = built(file);
  if (file === 'index.html') return String(body).replace('<title>', '<title>Next ');
  if (file !== 'sw.js') return body;
  return String(body).replace(
    new RegExp(`(?<=(index.html|${changed})\\W+revision\\W+)\\b`, 'g'),
    'next',
  );
}

/** Has the browser look for an update, and gives the state in which its worker ends up. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((done) => {
      registration.onupdatefound = () => done(registration.installing);
    });
    registration.update().catch(() => {});
    const worker = registration.installing ?? (await found);
    if (worker?.state === 'installing')
      await new Promise((done) => worker.addEventListener('statechange', done));
    return worker?.state ?? 'redundant';
  });

/** Copies of the site at `/` and `/sub/` of one origin. The definitions are left out unless `isWhole`. */
async function serveCopies({ isWhole = false } = {}) {
  const answers = { '/sub/': built, '/': built };
  const asked = [];
  const server = await serve((path) => {
    if (path === OUTSIDE) return OUTSIDE_PAGE;
    asked.push(path);
    const folder = Object.keys(answers).find((one) => path.startsWith(one));
    const file = path.slice(folder.length);
    return isWhole || !isDefinitions(file) ? answers[folder](file) : frontPage;
  });
  onTestFinished(server.close);
  return { ...server, answers, asked };
}

/** Another app of the host, which clears away its outdated caches as Workbox does. */
const HOST_APP = {
  'index.html': '<!doctype html><title>Host</title><main>Host</main>',
  'sw.js': `addEventListener('activate', (event) => event.waitUntil(caches.keys().then((names) =>
    Promise.all(names
      .filter((name) => name.includes('-precache-') && name.includes(registration.scope))
      .map((name) => caches.delete(name))))));`,
};

const isActivated = (page) =>
  page.evaluate(async () => {
    const { scope, active } = await navigator.serviceWorker.getRegistration();
    return scope === location.href && active.state === 'activated';
  });

/** Waits, in a page that its worker does not control, until the update of a copy has taken over. */
const untilUpdated = (outside, url) =>
  until(() =>
    outside.evaluate(async (scope) => {
      const { waiting, active } = await navigator.serviceWorker.getRegistration(scope);
      return !waiting && active.state === 'activated';
    }, url),
  );

const cacheNames = (page) => page.evaluate(() => caches.keys());

inEachBrowser((session) => {
  async function visit(url, words = 'The games are ready') {
    const page = await session.open(url);
    await until(() => isActivated(page));
    await seeInSettings(page, words);
    return page;
  }

  /** Gives the title of the page, once a part that loads on demand has shown too. */
  async function titleOffline(url) {
    const page = await session.open(url);
    await seeInSettings(page, 'ready');
    const title = await page.title();
    await page.close();
    return title;
  }

  test.each([
    ['/sub/', '/'],
    ['/', '/sub/'],
  ])('a copy at %s, and one at %s that is visited next, both work offline', async (...paths) => {
    const host = await serveCopies();
    for (const path of paths) await (await visit(host.origin + path)).close();
    host.close();
    for (const path of paths) expect(await titleOffline(host.origin + path)).toContain('Tilebreak');
  });

  test.each([
    ['/', '/sub/'],
    ['/sub/', '/'],
  ])('an update of the copy at %s leaves the one at %s as it was', async (updated, other) => {
    const host = await serveCopies({ isWhole: true });
    for (const path of ['/', '/sub/'])
      await (await visit(host.origin + path, 'Everything is ready')).close();
    const page = await session.open(host.origin + updated);
    host.answers[updated] = nextVersion;
    expect(await update(page)).toBe('installed');
    const outside = await session.open(host.origin + other);
    host.close();
    await page.close();
    await untilUpdated(outside, host.origin + updated);
    expect(await titleOffline(host.origin + updated)).toContain('Next');
    expect(await titleOffline(host.origin + other)).not.toContain('Next');
  });

  test('a version that is waiting is offered, to every open tab, and the game goes on in it', async () => {
    const site = await serveSite();
    const other = await visit(site.url, 'Everything is ready');
    site.answer = nextVersion;
    expect(await update(other)).toBe('installed');
    const page = await session.open(site.url);
    await page.keyboard.type('cra');
    await see(page, 'A new version is ready.');
    await click(page, 'Update');
    await until(async () => (await page.title()).includes('Next'));
    await expect.poll(() => board(page)).toEqual(['cra']);
    await other.bringToFront();
    await see(other, 'A new version is ready.');
  });

  test('the caches of the host’s other apps are left alone', async () => {
    const host = await serveCopies();
    host.answers['/sub/'] = (file) => HOST_APP[file];
    const theirs = [`workbox-precache-v2-${host.origin}/sub/`, `blog-precache-v1-${host.origin}/`];
    const app = await session.open(`${host.origin}/sub/`, { ready: 'main' });
    await app.evaluate(async (names) => {
      for (const name of names) await caches.open(name);
    }, theirs);
    const page = await visit(`${host.origin}/`);
    expect(await cacheNames(page)).toEqual(expect.arrayContaining(theirs));
  });

  test('a Workbox app further up the path does not take the site’s files for its own', async () => {
    const host = await serveCopies();
    host.answers['/'] = (file) => HOST_APP[file];
    await (await visit(`${host.origin}/sub/`)).close();
    const app = await session.open(`${host.origin}/`, { ready: 'main' });
    await app.evaluate(() => navigator.serviceWorker.register('sw.js').then(() => {}));
    await until(() => isActivated(app));
    host.close();
    expect(await titleOffline(`${host.origin}/sub/`)).toContain('Tilebreak');
  });

  test('an update takes over the cache of an earlier version, and fetches only what changed', async () => {
    const host = await serveCopies({ isWhole: true });
    const url = `${host.origin}/sub/`;
    host.answers['/sub/'] = (file) =>
      file === 'sw.js'
        ? String(built(file))
            .replace(/(?<=`)tilebreak-(?=\$)/, 'workbox-precache-v2-')
            .replace(/caches\.delete\(/, 'String(')
        : built(file);
    const first = await visit(url, 'Everything is ready');
    expect(await cacheNames(first)).toEqual([`workbox-precache-v2-${url}`]);
    host.answers['/sub/'] = nextVersion;
    host.asked.length = 0;
    expect(await update(first)).toBe('installed');
    expect(host.asked.filter((path) => path !== '/sub/sw.js').sort()).toEqual(
      [`/sub/${changed}`, '/sub/index.html'].sort(),
    );
    const outside = await session.open(host.origin + OUTSIDE, { ready: 'p' });
    host.close();
    await first.close();
    await untilUpdated(outside, url);
    expect(await titleOffline(url)).toContain('Next');
    const page = await visit(url, 'Everything is ready');
    expect(await cacheNames(page)).toEqual([`tilebreak-${url}`]);
  });

  test('a short first visit is enough to play both games with the server gone', async () => {
    const site = await serveSite((file) => (isExtra(file) ? never : built(file)));
    const first = await session.open(site.url);
    await seeInSettings(first, 'The games are ready');
    site.close();
    await first.close();

    const page = await session.open(site.url);
    await click(page, 'Daily');
    await guess(page, (await loadWordSource()).dailySecret(today));
    await see(page, 'Solved in 1 guess');
    await click(page, 'Quartiles');
    await see(page, 'Novice');
    const { tiles } = await loadDaily(today);
    const quartile = tiles.slice(0, 4).join('');
    await guess(page, quartile);
    await see(page, quartile.toUpperCase(), '.toast');
    await seeInSettings(page, 'The games are ready');
    expect(await text(page)).not.toMatch(/did not load|Ready to play offline/);
    // The browser logs the meaning that it could not fetch.
    session.errors.splice(
      0,
      Infinity,
      ...session.errors.filter((one) => !/Failed to load/.test(one)),
    );
  });

  test('a later visit saves the rest and says so; an update takes over only when it is whole', async () => {
    // Some hosts answer for a missing file with the front page.
    const site = await serveSite((file) => (isDefinitions(file) ? frontPage : built(file)));
    const first = await session.open(site.url);
    await until(() => site.asked.filter(isDefinitions).length >= 2);
    await seeInSettings(first, 'The games are ready');
    await first.close();

    const saved = site.asked.filter((file) => file.startsWith('assets/') && !isDefinitions(file));
    Object.assign(site, { answer: built, asked: [] });
    const second = await session.open(site.url);
    await see(second, 'Ready to play offline');
    expect(site.asked.filter((file) => saved.includes(file))).toEqual([]);
    expect(site.asked.filter(isDefinitions).sort()).toEqual(
      Object.keys(graph).filter(isDefinitions).sort(),
    );

    const partial = (file) => (file === changed ? undefined : nextVersion(file));
    const stale = (file) => String(built(file)).replace('./assets/', './assets/older-');
    site.answer = (file) => (file === 'index.html' ? stale(file) : partial(file));
    expect(await update(second)).toBe('redundant');
    site.asked = [];
    site.answer = partial;
    expect(await update(second)).toBe('redundant');
    expect(site.asked).toContain('index.html');
    Object.assign(site, { answer: nextVersion, asked: [] });
    expect(await update(second)).toBe('installed');
    expect(site.asked.filter((file) => file !== 'sw.js')).toEqual([changed]);
    await second.reload();
    expect(await second.title()).not.toContain('Next');
    const outside = await session.open(new URL(OUTSIDE, site.url).href, { ready: 'p' });
    site.close();
    await second.close();
    await untilUpdated(outside, site.url);

    const challenge = challengeCode({ secret: 'crane', clue: 'A bird' });
    const page = await session.open(`${site.url}?from=chat#${challenge}`);
    expect(await page.title()).toContain('Next');
    await see(page, 'A bird');
    await guess(page, 'train', 'crane');
    await click(page, 'Review');
    await see(page, 'The coach’s own game');
    await see(page, 'noun');
    await closeDialog(page);
    await seeInSettings(page, 'Everything is ready');
    expect(await text(page)).not.toContain('Ready to play offline');
    await click(page, 'Quartiles');
    await see(page, 'Novice');
    await click(page, 'Unlimited');
    await see(page, 'New board');
    await until(() => page.$('.tiles'));
  });
});
