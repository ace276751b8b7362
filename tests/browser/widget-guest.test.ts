import { expect, test } from 'vitest';
import { cutWords } from '../../lib/games/quartiles/rules/generate.ts';
import { loadLexicon } from '../../lib/games/quartiles/rules/lexicon.ts';
import { widgetFiles } from '../../scripts/build/sizes.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { enter, heard, inside, seeIn, serveHostSite } from '../support/host-site.ts';
import { violations } from '../support/inspection.ts';
import { board, click, guess } from '../support/player.ts';

const site = serveHostSite();

const FIVE = 'telescope astronaut satellite supernova meteorite';
const THREE = `
  <input aria-label="Search"><p class="grid button frame">The page’s own</p>
  <wordle-game id="a" secret="crane"></wordle-game>
  <wordle-game id="b" secret="crane"></wordle-game>
  <quartiles-game id="q" words="${FIVE}"></quartiles-game>`;

const AGGRESSIVE = `
  :root { --text: red; --card: red; --gap: 50px; --tile: 9px; --length: 2; --panel-height: 9px; }
  * { box-sizing: content-box; color: red !important; font: italic 31px/3 serif !important;
      letter-spacing: 5px !important; text-transform: uppercase !important; text-align: right !important;
      white-space: pre-line; direction: rtl; text-shadow: 1px 1px blue; cursor: wait; }
  div, button, dialog, fieldset, wordle-row, wordle-tile { border: 9px solid red !important; padding: 20px !important; }`;

/** How everything in the widgets looks, and its size. */
const looks = (page) =>
  page.$$eval('#a, #q', (widgets) =>
    widgets.flatMap((widget) =>
      [...widget.shadowRoot.querySelectorAll('.frame *')].map((element) => {
        const { color, font, letterSpacing, textAlign, textShadow, direction, backgroundColor } =
          getComputedStyle(element);
        return [
          color,
          font,
          letterSpacing,
          textAlign,
          textShadow,
          direction,
          backgroundColor,
          element.offsetWidth,
          element.offsetHeight,
        ].join();
      }),
    ),
  );

async function ready(page) {
  await seeIn(page, '#a', 'Click the board');
  await inside(page, '#q', '.tiles');
  await seeIn(page, '#q', 'Join up to four');
  return page;
}

inEachBrowser((session) => {
  test('three widgets play independently, and the page keeps its keys and its field', async () => {
    const page = await ready(await site.open(session, THREE, { css: AGGRESSIVE }));
    await page.keyboard.type('z');
    await page.type('input', 'hi');
    expect(new Set(await page.evaluate(() => shortcuts.splice(0)))).toEqual(new Set('zhi'));

    await enter(page, '#a');
    await guess(page, 'train');
    await page.keyboard.type('cr');
    await enter(page, '#b');
    await guess(page, 'crane');
    await enter(page, '#q');
    await guess(page, 'telescope ');
    await seeIn(page, '#q', 'A Quartile!');
    await click(page, 'Words', '#q');
    await inside(page, '#q', 'dialog[open]');
    await page.keyboard.press('x');
    await page.keyboard.press('Enter');
    expect(await page.evaluate(() => shortcuts)).toEqual([]);

    await page.keyboard.press('/');
    expect(await page.evaluate(() => shortcuts)).toContain('/');
    expect(await page.$eval('input', (field) => field.value)).toBe('hi');
    expect((await heard(page)).map(([id, type]) => `${id} ${type}`)).toEqual([
      'a guess',
      'b guess',
      'b end',
      'q word',
    ]);

    await page.reload();
    await expect.poll(() => board(page, '#a')).toEqual(['train .GG.Y', 'cr']);
    expect(await board(page, '#b')).toEqual(['crane GGGGG']);
    await seeIn(page, '#q', 'Words 1/');
    expect(await heard(page)).toEqual([]);
  });

  test('styles go neither in nor out', async () => {
    const calm = await looks(await ready(await site.open(session, THREE)));
    const page = await ready(await site.open(session, THREE, { css: AGGRESSIVE }));
    expect(await looks(page)).toEqual(calm);
    const outside = await page.evaluate(() => [
      document.styleSheets.length + document.adoptedStyleSheets.length,
      getComputedStyle(document.querySelector('p')).display,
      document.activeElement.localName,
      scrollY,
    ]);
    expect(outside).toEqual([1, 'block', 'body', 0]);
  });

  test('where localStorage is refused it plays on, through a spell outside the page', async () => {
    const first = `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No', 'SecurityError'); } });`;
    const page = await ready(await site.open(session, THREE, { first }));
    await enter(page, '#q');
    await guess(page, 'meteorite');
    await enter(page, '#a');
    await guess(page, 'train');
    await seeIn(page, '#a', 'refuses storage');
    await expect.poll(() => board(page, '#a')).toEqual(['train .GG.Y']);
    await page.$eval('#a', async (widget) => {
      widget.remove();
      await new Promise((done) => setTimeout(done, 50));
      document.body.append(widget);
    });
    await expect.poll(() => board(page, '#a')).toEqual(['train .GG.Y']);
    expect((await heard(page)).map(([, type]) => type)).toEqual(['word', 'guess']);
  });

  test('twins with no id have a game each, under keys that never change', async () => {
    const page = await site.open(
      session,
      '<wordle-game secret="crane"></wordle-game>'.repeat(2) +
        '<wordle-game id="k" storage-key="week-1" words="crane"></wordle-game><wordle-game id="n" no-storage></wordle-game>',
    );

    for (const widget of [':nth-of-type(2)', '#k', '#n']) {
      await enter(page, `wordle-game${widget}`);
      await page.keyboard.type('ab');
    }
    expect(await board(page, 'wordle-game:nth-of-type(1)')).toEqual([]);
    const draftKeys = () =>
      page.evaluate(async () => {
        const answer = (request) =>
          new Promise((done) => request.addEventListener('success', () => done(request.result)));
        const database = await answer(indexedDB.open('tilebreak'));
        const keys = await answer(
          database.transaction('records').objectStore('records').getAllKeys(),
        );
        return keys
          .map((key) => key.join(':'))
          .filter(
            (key) =>
              key.includes('draft') && (key.includes(location.pathname) || key.startsWith('week')),
          );
      });
    await expect
      .poll(draftKeys)
      .toEqual([
        'week-1-own9jm:wordle-draft.2.unlimited',
        `wordle-game:${new URL(page.url()).pathname}:#2-15rdxd0:wordle-draft.2.unlimited`,
      ]);
  });

  test('the coach reviews a game under a policy that refuses workers', async () => {
    const page = await site.open(session, '<wordle-game id="a" secret="crane"></wordle-game>');
    await enter(page, '#a');
    await guess(page, 'train', 'crane');
    await click(page, 'Review', '#a');
    await seeIn(page, '#a', 'The coach’s own game');
    await seeIn(page, '#a', 'noun');
    expect((await heard(page)).map(([id]) => id)).toEqual(['a', 'a', 'a']);
  });

  test.each([
    ['the words', 'wordle-game secret="crane"', /AabackD/, 'crane', 'Solved in'],
    ['the Quartiles code', 'quartiles-game', /"quartiles-tally|`quartiles-tally/, '', 'Novice'],
    ['the lexicon', `quartiles-game words="${FIVE}"`, /as offensiveTiles\b/, '', 'Novice'],
  ])('when %s did not load, it says so and can try again', async (_, tag, lost, word, sign) => {
    site.isServed = (_path, code) => !lost.test(code);
    const page = await site.open(session, `<${tag} id="w">`);
    if (word) await enter(page, '#w').then(() => guess(page, word));
    await seeIn(page, '#w', 'did not load');
    await expect
      .poll(async () => (await heard(page))[0])
      .toEqual(['w', 'error', { cause: 'load', message: 'Part of the game did not load.' }]);
    site.isServed = () => true;
    await click(page, 'Try again', '#w');
    await seeIn(page, '#w', sign);
    expect(await page.evaluate(() => w.error)).toBeNull();
    expect((await heard(page)).filter(([id]) => id !== 'w')).toEqual([]);
    session.errors.splice(
      0,
      Infinity,
      ...session.errors.filter((error) => !/404|Loading failed|was blocked/.test(error)),
    );
  });

  test.each(['light', 'dark'])(
    'at 280 px everything fits, and axe finds nothing, in %s',
    async (theme) => {
      const body = `<h1>Games</h1><wordle-game theme="${theme}" mode="daily" hard-mode></wordle-game><wordle-game theme="${theme}" length="8"></wordle-game>
      <quartiles-game id="q" theme="${theme}"></quartiles-game><quartiles-game theme="${theme}" words="few"></quartiles-game>`;
      const page = await site.open(session, body, { css: 'main { width: 280px }' });
      await inside(page, '#q', '.tiles');
      const misfits = await page.$$eval('main > :not(h1)', (widgets) =>
        widgets.flatMap((widget) => {
          const outer = widget.getBoundingClientRect();
          return [
            ...widget.shadowRoot.querySelectorAll('button, wordle-row, p:not(.spoken *), .timer'),
          ]
            .filter((element) => {
              const { right, bottom } = element.getBoundingClientRect();
              return (
                outer.width > 280 ||
                right > outer.right ||
                bottom > outer.bottom ||
                element.scrollWidth > element.clientWidth + 1
              );
            })
            .map((element) => element.outerHTML);
        }),
      );
      expect(misfits).toEqual([]);
      expect(await violations(page)).toEqual([]);
    },
  );

  test.each(['', 'mode="daily"', 'secret="crane"', 'words="crane, slate"', 'hard-mode length="7"'])(
    '<wordle-game %s> shows its board with no file but those that the size test counts',
    async (attributes) => {
      const refused = [];
      const counted = widgetFiles('wordle', 'en');
      site.isServed = (path) => {
        const isCounted = counted.includes(`dist${path}`);
        if (!isCounted) refused.push(path);
        return isCounted;
      };
      const page = await site.open(session, `<wordle-game id="a" ${attributes}></wordle-game>`);
      await enter(page, '#a');
      await page.keyboard.type('ab');
      expect(await board(page, '#a')).toEqual(['ab']);
      await expect.poll(() => refused).not.toEqual([]);
      await page.close();
      session.errors.length = 0;
    },
  );

  test.runIf(session.name === 'chrome')('both games are played by touch on a phone', async () => {
    const page = await ready(
      await site.open(session, THREE, {
        size: [360, 640],
        viewport: { hasTouch: true, isMobile: true },
      }),
    );
    const tap = async (widget, name) => {
      const buttons = await page.$$(`${widget} >>> button`);
      const names = await Promise.all(
        buttons.map((one) => one.evaluate((button) => button.textContent)),
      );
      await buttons[names.indexOf(name)].tap();
    };
    for (const name of [...'CRANE', 'Check']) await tap('#a', name);
    await seeIn(page, '#a', 'Solved in');
    const { tiles } = cutWords(FIVE.split(' '), await loadLexicon()).puzzle;
    for (const name of [...tiles.slice(0, 4), 'Submit']) await tap('#q', name);
    await seeIn(page, '#q', 'TELESCOPE +8');
  });
});
