import { expect, test } from 'vitest';
import { dayAt } from '../../lib/calendar/day.ts';
import { dailyRanks } from '../../lib/games/quartiles/records/results.ts';
import { loadWordSource } from '../../lib/games/wordle/rules/word-source.ts';
import { tabOpenedOnInstall, until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { cutOff, restyle } from '../support/inspection.ts';
import { board, click, closeDialog, guess, see, text } from '../support/player.ts';
import { dailyWith } from '../support/tour.ts';

const today = dayAt(Date.now());
const FOLDED = { 'flag.1.folded': true };
const SIZES = [
  [400, 600],
  [390, 844],
  [1024, 768],
  [1280, 540],
  [1280, 720],
  [1920, 1080],
  [2560, 1440],
];

const linkNames = (page) => page.$$eval('.links a', (all) => all.map((link) => link.textContent));

const manyLinks = Object.fromEntries(
  Array.from({ length: 24 }, (_, order) => [
    `link.1.${String(order).padStart(12, '0')}`,
    { stamp: 1, link: { name: 'W'.repeat(40), url: `https://site${order}.example/`, order } },
  ]),
);

/** Runs in the page. The worst contrast of text on any colour of any background. */
function worstContrast() {
  const [backdrop, probe] = [document.querySelector('.backdrop'), document.createElement('i')];
  backdrop.append(probe);
  const paint = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  function luminanceOf(...layers) {
    for (const name of layers) {
      probe.style.color = `var(${name})`;
      paint.fillStyle = getComputedStyle(probe).color;
      paint.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...paint.getImageData(0, 0, 1, 1).data].map(
      (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }
  const ratios = ['morning', 'day', 'evening', 'night', 'meadow', 'squares', 'plain'].flatMap(
    (look) => {
      backdrop.dataset.look = look;
      return ['--high', '--low'].flatMap((ground) =>
        [
          ['--text-soft', [ground, '--fill']],
          ['--accent', [ground]],
        ].map(([ink, layers]) => {
          const [a, b] = [luminanceOf(ink), luminanceOf(...layers)];
          return { ratio: Math.max(a / b, b / a), where: [look, ground, ink] };
        }),
      );
    },
  );
  return ratios.filter(({ ratio }) => !(ratio >= 4.5));
}

inEachBrowser((session) => {
  test('links are added, moved, renamed and removed on the page, and reach sync', async () => {
    await session.reset(FOLDED);
    const page = await session.open('newtab.html', { ready: '.links' });
    for (const address of ['wikipedia.org', 'example.com']) {
      await click(page, 'Add a link');
      await see(page, 'From the browser');
      await guess(page, address);
      await until(() => page.evaluate(() => !document.querySelector('dialog')));
    }
    await click(page, 'Edit the links');
    await click(page, 'Move Example earlier');
    await click(page, 'Change Wikipedia');
    await see(page, 'Name (optional)');
    await guess(page, 'Wikipedia <b>');
    await click(page, 'Remove Example');
    await click(page, 'Undo');
    await closeDialog(page);
    expect(await linkNames(page)).toEqual(['Example', 'Wikipedia <b>']);
    await expect
      .poll(
        () =>
          session.inExtension(async () =>
            Object.values(await chrome.storage.sync.get(null)).join(),
          ),
        { timeout: 20_000 },
      )
      .toContain('Wikipedia <b>');
  });

  test('finishing both dailies hides the next new tab’s game, and leaves this one its result', async () => {
    await session.reset(dailyRanks.entryWith({}, today, 'GG'));
    const page = await session.open('newtab.html');
    await click(page, 'Wordle #');
    await guess(page, (await loadWordSource()).dailySecret(today));
    await see(page, 'Play another', '.result');
    await until(() =>
      session.inExtension(async () => (await chrome.storage.local.get('all-done.1'))['all-done.1']),
    );
    expect(await board(page)).toHaveLength(1);
    const next = await session.open('newtab.html', { ready: '.day-actions' });
    await expect.poll(() => text(next, '.daily-cards')).toMatch(/Solved in 1 Skill \d+ · Luck \d+/);
    expect(await board(next)).toEqual([]);
  });

  test.each([
    [
      'playing',
      dailyWith(['power', 'powerhouse']),
      '.frame, .clock, .daily-card, .links, .found-words',
    ],
    ['folded', FOLDED, '.clock, .daily-card, .links, .day-actions'],
  ])('%s, with 24 long links, no part lies over another at any size', async (_, records, parts) => {
    await session.reset({ ...manyLinks, ...records });
    const page = await session.open('newtab.html', { ready: '.links' });
    for (const size of SIZES) {
      await restyle(page, { theme: 'light', size });
      const overlaps = await page.$$eval(parts, (all) => {
        const boxes = all
          .filter((one) => one.checkVisibility())
          .map((one) => [one.className, one.getBoundingClientRect()]);
        const meet = (a, b) =>
          a.left < b.right - 1 &&
          b.left < a.right - 1 &&
          a.top < b.bottom - 1 &&
          b.top < a.bottom - 1;
        return boxes.flatMap(([name, a], at) =>
          boxes
            .slice(at + 1)
            .filter(([, b]) => meet(a, b))
            .map(([other]) => `${name}, ${other}`),
        );
      });
      expect([overlaps, await cutOff(page)], String(size)).toEqual([[], []]);
    }
  });

  test('text keeps 4.5 to 1 on every background, in the shipped typeface', async () => {
    const page = await session.open('newtab.html');
    for (const theme of ['light', 'dark']) {
      await restyle(page, { theme, size: [1280, 720] });
      expect(await page.evaluate(worstContrast), theme).toEqual([]);
    }
    expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual([
      'loaded',
    ]);
  });

  test('the popup edition opens the welcome when it is installed', async () => {
    const { browser } = await session.secondProfile({ edition: 'popup' });
    const page = await tabOpenedOnInstall(browser);
    expect(await text(page, '.welcome')).toMatch(/not the New York Times.*popup.*Alt\+Shift\+L/);
  });
});
