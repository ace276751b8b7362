import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { dayAt } from '../../lib/calendar/day.ts';
import { gameLink } from '../../lib/embed/game-link.ts';
import { dateText } from '../../lib/games/wordle/rules/schedule-options.ts';
import { loadWordSource } from '../../lib/games/wordle/rules/word-source.ts';
import { startBrowser, until } from '../support/browser.ts';
import { run } from '../support/commands.ts';
import { fileIn, serve } from '../support/host-site.ts';
import { click, closeDialog, copiedBy, guess, see } from '../support/player.ts';
import { startWebKit } from '../support/webkit.ts';
import { isWordList } from '../support/word-list.ts';

const today = dayAt(Date.now());
const FOLDER = '/games';
const pages = {};
const page = {};
let site = '';

beforeAll(async () => {
  const server = await serve(
    (path) => pages[path] ?? fileIn('.output/web')(path.slice(FOLDER.length)),
  );
  site = `${server.origin}${FOLDER}/`;
  Object.assign(page, await startWebKit());
  return async () => {
    server.close();
    await page.close();
  };
});

const seeIn = (widget, words) =>
  until(
    async () =>
      (
        await page.evaluate((tag) => document.querySelector(tag).shadowRoot.textContent, widget)
      ).includes(words),
    `the words “${words}”`,
  );

async function enter(widget) {
  const point = await until(() =>
    page.evaluate((tag) => {
      const root = document.querySelector(tag).shadowRoot;
      const { x, y, width, height } = root.querySelector('[part=title]').getBoundingClientRect();
      return root.querySelector('[part=board]') && [x + width / 2, y + height / 2];
    }, widget),
  );
  await page.mouse.click(...point);
}

/** The rows that have been checked. */
const coloured = () =>
  page.evaluate(() =>
    [...document.querySelectorAll('.grid wordle-row[evaluations]')].map((row) => row.textContent),
  );

test('the site keeps a daily over a reload, reviews it, and takes a pasted result', async () => {
  await page.goto(site);
  await click(page, 'Daily');
  await guess(page, 'fuzzy');
  await expect.poll(coloured).toEqual(['fuzzy']);
  await page.reload();
  await expect.poll(coloured).toEqual(['fuzzy']);
  await guess(page, (await loadWordSource()).dailySecret(today));
  await see(page, 'Solved in 2');
  await click(page, 'Review');
  await see(page, 'The coach’s own game');
  await closeDialog(page);

  await page.evaluate((result) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', result);
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { bubbles: true, cancelable: true, clipboardData }),
    );
  }, `Mum: Tilebreak Wordle #${today} 4/6`);
  await click(page, 'Add to the table');
  await see(page, 'Mum', '.standings');
  await see(page, '2.00', '.standings');
});

test('a teacher’s link is played, and kept over a reload', async () => {
  const attributes = { mode: 'daily', start: dateText(today), words: 'otter heron' };
  const link = { tag: 'wordle-game', attributes, styles: {}, id: 'spring', title: 'Class 4B' };
  await page.goto(gameLink(`${site}game.html`, link));
  await enter('wordle-game');
  await guess(page, 'heron', 'otter');
  await seeIn('wordle-game', 'Solved in 2');
  await page.reload();
  await seeIn('wordle-game', 'Solved in 2');
});

test.each([
  ['wordle-game', 'secret="crane"', 'slate crane', 'Solved in 2'],
  ['quad-game', 'words="apple lemon mango peach"', 'apple lemon mango peach', 'Solved in 4'],
  [
    'quartiles-game',
    'words="butterfly dragonfly grasshopper caterpillar centipede"',
    'butterfly dragonfly grasshopper caterpillar centipede',
    'Words 5/',
  ],
])('<%s> is played, and kept over a reload', async (tag, attributes, words, outcome) => {
  pages[`/${tag}.html`] = `<!doctype html><title>Host</title>
    <script type="module" src="${site}widget/tilebreak.js"></script><${tag} ${attributes}></${tag}>`;
  await page.goto(new URL(`/${tag}.html`, site).href);
  await enter(tag);
  await guess(page, ...words.split(' '));
  await seeIn(tag, outcome);
  await page.reload();
  await seeIn(tag, outcome);
});

test('a page that was left in the middle of a read holds up no other page’s writes', async () => {
  for (const path of ['/first.html', '/second.html', '/third.html']) {
    pages[path] = `<!doctype html><script type="module" src="${site}widget/tilebreak.js"></script>
      <wordle-game secret="crane"></wordle-game>`;
    await page.goto(new URL(path, site).href);
    await enter('wordle-game');
    await guess(page, 'slate', 'crane');
    await seeIn('wordle-game', 'Solved in 2');
    await page.reload();
    await seeIn('wordle-game', 'Solved in 2');
  }
});

test('nor does one that was left while it stored what a closed page had typed', async () => {
  for (const key of ['left', 'next'])
    pages[`/${key}.html`] =
      `<!doctype html><script type="module" src="${site}widget/tilebreak.js"></script>
      <wordle-game storage-key="${key}"></wordle-game>`;
  await page.goto(new URL('/left.html', site).href);
  await enter('wordle-game');
  await page.evaluate(() => {
    for (let note = 0; note < 500; note++)
      localStorage.setItem(`tilebreak-journal.1:"left":later.1.${note}`, '{"value":1,"at":1}');
    dispatchEvent(new Event('focus'));
    location.assign('/next.html');
  });
  await until(() => page.evaluate(() => location.pathname === '/next.html'));
  await enter('wordle-game');
  await guess(page, 'quips');
  await seeIn('wordle-game', 'quips');
  await page.reload();
  await seeIn('wordle-game', 'quips');
});

test('with no locks, keys typed before the words have loaded are played after a reload', async () => {
  let isWordListSent = false;
  const server = await serve((path) => {
    if (path === '/index.html')
      return `<!doctype html><script>delete Navigator.prototype.locks</script>
        <script type="module" src="tilebreak.js"></script><wordle-game secret="crane"></wordle-game>`;
    const body = fileIn('dist')(path);
    const isHeld = !isWordListSent && isWordList(String(body));
    return isHeld ? new Promise(() => {}) : body;
  });
  onTestFinished(server.close);
  await page.goto(`${server.origin}/`);
  await enter('wordle-game');
  await guess(page, 'slate', 'crane');
  expect(await page.evaluate(() => ['locks' in navigator, Object.keys(localStorage)])).toEqual([
    false,
    expect.arrayContaining([expect.stringMatching(/^tilebreak-keys/)]),
  ]);
  isWordListSent = true;
  await page.reload();
  await seeIn('wordle-game', 'Solved in 2');
});

test('an extension that is built with the site’s address shares a challenge that WebKit plays', async () => {
  await run('node_modules/.bin/tsx', ['tests/support/build-extension.ts'], {
    env: { ...process.env, NODE_ENV: 'production', TILEBREAK_SITE: site.slice(0, -1) },
  });
  const chrome = await startBrowser('chrome', { folder: '.output/with-site' });
  onTestFinished(() => chrome.browser.close());
  const popup = await chrome.open('popup.html');
  for (const name of ['Coach', 'Challenge']) await click(popup, name);
  await see(popup, 'Pick a word');
  await popup.type('dialog input', 'Zephyr');
  const link = await copiedBy(popup, 'Copy link');
  expect(link).toMatch(`${site}#`);

  await page.goto(link);
  await see(page, 'Challenge');
  await guess(page, 'breeze', 'zephyr');
  await see(page, 'Solved in 2');
});
