import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { serve } from '../support/host-site.ts';
import { violations } from '../support/inspection.ts';
import { click, closeDialog, guess, see, text } from '../support/player.ts';

const FOLDED = { 'flag.1.welcomed': true, 'flag.1.folded': true };
const LAPTOP = { size: [1366, 625], ready: '.daily-card' };

const dailyLink = (number, url = `https://example.com/${number}`) => ({
  [`link.1.linknumber0${number}`]: {
    stamp: 1,
    link: { name: `Puzzle ${number}`, url, order: number },
  },
  [`link-daily.1.linknumber0${number}`]: { stamp: 1, isDaily: true, counts: true },
});

function fileOf(name, contents) {
  const path = join(mkdtempSync(join(tmpdir(), 'new-tab-')), name);
  writeFileSync(path, contents);
  return path;
}

const choose = async (page, path) =>
  (await until(() => page.$('dialog [type=file]'))).uploadFile(path);

inEachBrowser((session) => {
  test.each([0, 1, 2, 3, 4])(
    'the folded page fits a laptop with %i more cards, and leaves no hole',
    async (count) => {
      await session.reset(
        Object.assign({}, FOLDED, ...Array.from({ length: count }, (_, at) => dailyLink(at))),
      );
      const page = await session.open('newtab.html', LAPTOP);
      const [height, gap] = await page.evaluate(() => {
        const right = (selector) => document.querySelector(selector).getBoundingClientRect().right;
        return [
          document.documentElement.scrollHeight,
          right('.daily-cards') - right('.daily-cards > :last-child'),
        ];
      });
      expect([height, Math.round(gap), await violations(page)]).toEqual([625, 0, []]);
    },
  );

  test('a daily link is ticked by opening it, although the page is left at once', async () => {
    const elsewhere = await serve(() => '<!doctype html><main>Crossword</main>');
    onTestFinished(elsewhere.close);
    await session.reset({ ...FOLDED, ...dailyLink(0, `${elsewhere.origin}/index.html`) });
    const page = await session.open('newtab.html', LAPTOP);
    await page.click('.link-card');
    const next = await session.open('newtab.html', LAPTOP);
    await see(next, 'Done today 1 day streak');
  });

  test('a photo becomes the background, stays out of sync, and a wrong file is refused', async () => {
    await session.reset(FOLDED);
    const page = await session.open('newtab.html', LAPTOP);
    await click(page, 'Settings');
    await choose(page, fileOf('notes.jpg', 'no picture'));
    await see(page, 'This is no picture');
    await choose(page, fileOf('huge.jpg', Buffer.alloc(30_000_001)));
    await see(page, 'over 30 MB');
    await choose(page, 'public/icon/128.png');
    await see(page, 'Show the photo');
    await closeDialog(page);
    const next = await session.open('newtab.html', LAPTOP);
    await until(() => next.$eval('.photo img', (image) => image.naturalWidth === 128));
    expect(JSON.stringify(await next.evaluate(() => chrome.storage.sync.get(null)))).not.toContain(
      'photo',
    );
    expect(await violations(next)).toEqual([]);
    await click(next, 'Settings');
    await click(next, 'Remove');
    await until(() =>
      next.evaluate(async () => !('photo.1' in (await chrome.storage.local.get(null)))),
    );
  });

  test('links come from a bookmarks file by ticking, and a name stays text', async () => {
    await session.reset(FOLDED);
    const page = await session.open('newtab.html', LAPTOP);
    await click(page, 'Add a link');
    await choose(
      page,
      fileOf(
        'bookmarks.html',
        `<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><p><DT><H3>Bar</H3><DL><p>
        <DT><A HREF="https://example.com/a">Café &lt;b&gt;</A><DT><A HREF="javascript:void(0)">Script</A>
        <DT><A HREF="https://example.org/b">Unwanted</A><DT><A HREF="https://example.net/c"></A></DL></DL>`,
      ),
    );
    const boxes = await until(
      async () => (await page.$('.bookmark-list')) && page.$$('.bookmark-list input'),
    );
    expect([boxes.length, await violations(page)]).toEqual([3, []]);
    for (const box of [boxes[0], boxes[2]]) await box.click();
    await click(page, 'Add 2 links');
    await expect.poll(() => text(page, '.links')).toBe('Café <b>ExampleAddEdit');
  });

  test('Quad has square tiles on a wide screen, and shows the letters that are known', async () => {
    const game = {
      secret: 'crane mango lemon peach',
      guesses: [],
      hard: false,
      revealed: false,
      hints: [],
      elapsed: 0,
    };
    await session.reset({
      'game.2': 'quad',
      'flag.1.welcomed': true,
      'quad-en-unlimited.1': { round: 1, decks: {}, game },
    });
    const page = await session.open('newtab.html', { size: [1920, 970] });
    await click(page, 'Unlimited');
    await guess(page, 'crony');
    await expect
      .poll(() =>
        page.$$eval('.known-letters i', (all) => all.map(({ dataset }) => dataset.letter).join('')),
      )
      .toBe('CRN');
    const { width, height } = await (await page.$('wordle-row >>> [part~=tile]')).boundingBox();
    expect([Math.round(width - height), width > 44]).toEqual([0, true]);
  });

  test('on a small phone the welcome leaves most rows in sight, and goes once it is used', async () => {
    const page = await session.open('play.html', { size: [360, 600], ready: '.welcome' });
    const covered = await page.$$eval('.grid wordle-row', (rows) => {
      const { top } = document.querySelector('.welcome').getBoundingClientRect();
      return rows.filter((row) => row.getBoundingClientRect().top > top).length;
    });
    expect(covered).toBeLessThanOrEqual(2);
    await page.click('.welcome .primary');
    await until(() => page.$eval('.welcome', (welcome) => !welcome.checkVisibility()));
  });
});
