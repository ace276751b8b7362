import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { enter, fileIn, inside, seeIn, serve } from '../support/host-site.ts';
import { drawn } from '../support/inspection.ts';
import { click, guess } from '../support/player.ts';

const SCRIPT = '<script type="module" src="/tilebreak.js"></script>';
const GAME = `${SCRIPT}<wordle-game id="w" secret="crane" no-storage></wordle-game>`;
const PAGES = {
  '/darkreader.js': readFileSync('node_modules/darkreader/darkreader.js'),
  '/game.html': GAME,
  '/tall.html': '<iframe src="game.html" width="600" height="3000"></iframe>',
  '/srcdoc.html': `<iframe width="600" height="640" srcdoc='${GAME}'></iframe>`,
  '/dark-reader.html': `<script src="darkreader.js"></script>${GAME}`,
};

const site = {};
beforeAll(async () => {
  Object.assign(
    site,
    await serve(
      (path) =>
        (PAGES[path] && `${path.endsWith('.html') ? '<!doctype html>' : ''}${PAGES[path]}`) ??
        fileIn('dist')(path),
    ),
  );
  return site.close;
});

/** Runs in the page: the least contrast of any letter on a tile or a key with what lies behind it. */
function leastContrast() {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d');
  function luminance(layers) {
    for (const colour of layers) Object.assign(canvas, { fillStyle: colour }).fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(
      (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }
  const root = w.shadowRoot;
  const page = getComputedStyle(root.querySelector('.widget')).backgroundColor;
  const tiles = [...root.querySelectorAll('wordle-row')].flatMap((row) => [
    ...row.shadowRoot.querySelectorAll('wordle-tile'),
  ]);
  const letters = [...tiles, ...root.querySelectorAll('.strip button')].filter(
    (one) => one.textContent,
  );
  return Math.min(
    ...letters
      .map((one) => getComputedStyle(one))
      .map(({ color, backgroundColor }) => {
        const ratio =
          luminance([page, backgroundColor, color]) / luminance([page, backgroundColor]);
        return Math.max(ratio, 1 / ratio);
      }),
  );
}

inEachBrowser((session) => {
  async function openFramed(path) {
    const page = await session.open(site.origin + path, { ready: 'iframe' });
    const frame = await until(() => page.frames()[1]);
    await enter(frame, '#w');
    return [page, frame];
  }

  async function openPlayed(path) {
    const page = await session.open(site.origin + path, { ready: '#w' });
    await enter(page, '#w');
    await guess(page, 'react');
    await page.keyboard.type('cr');
    await inside(page, '#w', '.strip [data-state=present]');
    return page;
  }

  test('in a tall frame, a dialog opens over the game and the page stays where it is', async () => {
    const [page, frame] = await openFramed('/tall.html');
    await (await inside(frame, '#w', '[aria-label=Stats]')).click();
    const dialog = await inside(frame, '#w', 'dialog[open]');
    await drawn(page);
    const { top, bottom } = await dialog.evaluate((one) => one.getBoundingClientRect().toJSON());
    expect([top > 0, bottom < 610, await page.evaluate(() => scrollY)]).toEqual([true, true, 0]);
  });

  test('a result shared from a srcdoc frame ends with the address of the page around it', async () => {
    const [page, frame] = await openFramed('/srcdoc.html?pupil=7');
    await frame.evaluate(() => {
      navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
    });
    await guess(page, 'crane');
    await seeIn(frame, '#w', 'Solved in');
    await (await inside(frame, '#w', '.result-buttons button')).click();
    const copied = await until(() => frame.evaluate(() => window.copied));
    expect(copied.split('\n').at(-1)).toBe(`${site.origin}/srcdoc.html`);
  });

  test('under Dark Reader, every letter keeps its contrast', async () => {
    const page = await openPlayed('/dark-reader.html');
    await page.evaluate(() => DarkReader.enable({}));
    await inside(page, '#w', 'style.darkreader');
    await drawn(page);
    expect(await page.evaluate(leastContrast)).toBeGreaterThanOrEqual(4.5);
  });

  test('with only a background set, the text suits it, whatever the player’s theme', async () => {
    const page = await openPlayed('/game.html');
    await click(page, 'Settings', '#w');
    await click(page, 'Dark', '#w');
    await page.keyboard.press('Escape');
    for (const colour of ['#fff7ed', 'midnightblue', 'oklch(0.9 0.1 200)']) {
      await page.evaluate((value) => w.style.setProperty('--tilebreak-background', value), colour);
      await expect.poll(() => page.evaluate(leastContrast)).toBeGreaterThanOrEqual(4.5);
    }
  });
});
