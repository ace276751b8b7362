import { expect, test } from 'vitest';
import { dateOfDay, dayAt } from '../../lib/calendar/day.ts';
import { challengeCode } from '../../lib/games/wordle/rules/link.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { enter, heard, inside, seeIn, serveHostSite, textIn } from '../support/host-site.ts';
import { board, click, guess, outwaitResult } from '../support/player.ts';

const site = serveHostSite();
const FIVE = 'telescope astronaut satellite supernova meteorite';
const SINGLE = { mode: 'single', number: null };
const daysFromNow = (days) => Object.values(dateOfDay(dayAt(Date.now()) + days)).join('-');

async function buttons(page) {
  await inside(page, '#w', '[part=board]');
  return page.$$eval('#w >>> button:not(.strip *, .tiles *, footer *)', (all) =>
    all.map((one) => one.ariaLabel ?? one.textContent).join(),
  );
}

inEachBrowser((session) => {
  test('a challenge code stands in for the secret, and events tell the game', async () => {
    const code = challengeCode({ secret: 'zyxt', clue: '<b>Kentish</b>' });
    const page = await site.open(session, `<wordle-game id="w" secret="${code}"></wordle-game>`);
    await seeIn(page, '#w', 'Clue: <b>Kentish</b>');
    expect(await buttons(page)).toBe('Stats,Settings,Coach,Check');
    await enter(page, '#w');
    await guess(page, 'text', 'zyxt');
    await seeIn(page, '#w', 'Solved in');
    expect(await heard(page)).toEqual([
      [
        'w',
        'guess',
        {
          ...SINGLE,
          guess: 'text',
          evaluations: ['absent', 'absent', 'correct', 'correct'],
          row: 1,
        },
      ],
      ['w', 'guess', { ...SINGLE, guess: 'zyxt', evaluations: Array(4).fill('correct'), row: 2 }],
      [
        'w',
        'end',
        {
          ...SINGLE,
          won: true,
          secret: 'zyxt',
          guesses: ['text', 'zyxt'],
          seconds: expect.any(Number),
          hints: 0,
          revealed: false,
        },
      ],
    ]);

    await outwaitResult(page);
    await page.keyboard.press('Enter');
    expect(await board(page, '#w')).toHaveLength(2);
    await page.$eval('#w', (widget) => widget.newGame());
    await guess(page, 'zyxt');
    await expect.poll(() => board(page, '#w')).toEqual(['zyxt GGGG']);
  });

  test('Daily walks a site’s list from its start date, and its archive goes no further back', async () => {
    const page = await site.open(
      session,
      `<wordle-game id="w" words="planet, comets, galaxy" start="${daysFromNow(-4)}"></wordle-game>
      <wordle-game id="soon" words="planet" start="${daysFromNow(1)}"></wordle-game>`,
    );
    await seeIn(page, '#soon', 'The first puzzle comes on');
    await seeIn(page, '#w', '#5 ·');
    await enter(page, '#w');
    await guess(page, 'comets');
    await seeIn(page, '#w', 'Solved in');
    expect((await heard(page)).at(-1)[2]).toMatchObject({ mode: 'daily', number: 5, won: true });
    expect(await buttons(page)).not.toMatch(/New Game|Unlimited/);
    await page.reload();
    await expect
      .poll(() => page.evaluate(() => ready))
      .toEqual([['w', { mode: 'daily', number: 5, over: true }]]);
    await click(page, 'Archive', '#w');
    await inside(page, '#w', '.day:focus');
    await page.keyboard.press('PageUp');
    await page.keyboard.press('Enter');
    await seeIn(page, '#w', '#1 ·');
    await page.waitForFunction(() => !w.shadowRoot.querySelector('dialog'));
    await guess(page, 'planet');
    await expect.poll(() => board(page, '#w')).toEqual(['planet GGGGGG']);
  });

  test('a Quartiles board of a site’s words reports its words and its end', async () => {
    const page = await site.open(
      session,
      `<quartiles-game id="w" words="${FIVE}" controls="reveal"></quartiles-game>`,
    );
    await enter(page, '#w');
    await guess(page, 'supernova');
    await click(page, 'Words', '#w');
    await click(page, 'Give up…', '#w');
    await seeIn(page, '#w', 'Give up?');
    await click(page, 'Give up', '#w');
    await expect
      .poll(() => heard(page))
      .toEqual([
        [
          'w',
          'word',
          {
            ...SINGLE,
            word: 'supernova',
            tiles: Array(4).fill(expect.any(String)),
            points: 8,
            score: 8,
            rank: 'Novice',
          },
        ],
        [
          'w',
          'end',
          {
            ...SINGLE,
            score: 8,
            rank: 'Novice',
            found: ['supernova'],
            total: expect.any(Number),
            hints: 0,
            gaveUp: true,
          },
        ],
      ]);
    await page.$eval('#w', (widget) => widget.newGame());
    await seeIn(page, '#w', 'Words 0/');
  });

  test.each([
    ['wordle-game', 'Stats,Archive,Settings,Daily,Unlimited,New Game,Reveal,Coach,Check'],
    ['wordle-game controls=""', 'Check'],
    ['wordle-game mode="daily" controls="Stats, reveal"', 'Stats,Archive,Reveal,Check'],
    ['wordle-game secret="crane" controls="new-game"', 'New Game,Check'],
    ['quartiles-game controls=""', /^Shuffle,Sort A–Z,Lock found Quartiles,Mute,Words/],
  ])('<%s> has the controls that it lists', async (tag, names) => {
    const page = await site.open(session, `<${tag} id="w">`);
    expect(await buttons(page)).toEqual(
      typeof names === 'string' ? names : expect.stringMatching(names),
    );
  });

  test.each([
    ['wordle-game secret="comet"', ['crane', 'comet']],
    ['wordle-game mode="daily"', [...'abcdef'].map((letter) => letter.repeat(5))],
    ['quad-game mode="daily"', [...'abcdefghi'].map((letter) => letter.repeat(5))],
  ])('the result of <%s> needs no scrolling at any height from 500 px', async (tag, words) => {
    const page = await site.open(session, `<${tag} id="w">`);
    await enter(page, '#w');
    await guess(page, ...words);
    await inside(page, '#w', '.result');
    const tooSmall = await page.$eval('#w', (widget) => {
      const card = widget.shadowRoot.querySelector('.result');
      const heights = Array.from({ length: 30 }, (_, step) => 500 + 4 * step);
      return heights.filter((height) => {
        widget.style.cssText = `width: 392px; height: ${height}px`;
        return card.scrollHeight > card.clientHeight;
      });
    });
    expect(tooSmall).toEqual([]);
  });

  test('a bad option shows its message and fires error, and a good one then plays', async () => {
    const cases = [
      ['wordle-game secret="at"', 'secret', 'It has 2 letters'],
      ['wordle-game words="crane <img>"', 'words', 'Word 2 is “<img>”'],
      ['wordle-game length="9"', 'length', '“9” is not one of: 4, 5, 6, 7, 8'],
      ['wordle-game mode="daily" length="6"', 'length', 'Daily has 5 letters'],
      ['quartiles-game words="telescope"', 'words', 'needs 5 words'],
    ];
    const html = cases.map(([tag], index) => `<${tag} id="w${index}"></${tag.split(' ')[0]}>`);
    const page = await site.open(session, html.join(''));
    for (const [index, [, cause, message]] of cases.entries()) {
      await seeIn(page, `#w${index}`, message);
      await expect
        .poll(() => heard(page))
        .toContainEqual([
          `w${index}`,
          'error',
          { cause, message: await textIn(page, `#w${index}`) },
        ]);
    }
    expect(await heard(page)).toHaveLength(cases.length);
    expect(await page.evaluate(() => w2.error.cause)).toBe('length');
    await page.evaluate(() => Object.assign(w0, { secret: 'Cats' }).focus());
    await inside(page, '#w0', '.grid');
    await guess(page, 'cats');
    await seeIn(page, '#w0', 'Solved in');
    expect(await page.evaluate(() => [w0.error, w0.getAttribute('secret')])).toEqual([null, 'at']);
  });

  test('properties set before the definition count, and a theme or a move keeps the game as it is', async () => {
    const first = `window.early = Object.assign(document.createElement('wordle-game'), { id: 'w', words: ['knoll'], hardMode: true });`;
    const page = await site.open(session, '', {
      first,
      last: 'document.body.append(early)',
      script: 'tilebreak.js?version=2',
    });
    await enter(page, '#w');
    await guess(page, 'alley', 'slows');
    await seeIn(page, '#w', 'must contain');
    const outcome = await page.evaluate(async () => {
      const grid = w.shadowRoot.querySelector('.grid');
      w.theme = 'dark';
      document.querySelector('main').append(w);
      await new Promise((done) => setTimeout(done, 100));
      return [grid.isConnected, getComputedStyle(grid).colorScheme, w.hasAttribute('words')];
    });
    expect(outcome).toEqual([true, 'dark', false]);
  });

  test('each puzzle keeps its own game, through new options, a new address and a longer list', async () => {
    const page = await site.open(session, '<wordle-game id="w" words="orbit"></wordle-game>');
    const change = (properties) => page.evaluate((news) => void Object.assign(w, news), properties);
    await enter(page, '#w');
    await guess(page, 'toast');
    await expect.poll(() => board(page, '#w')).toEqual(['toast .Y..G']);
    await page.evaluate(() => {
      history.pushState(0, '', '/elsewhere');
      w.words = 'planet';
      w.newGame();
    });
    await expect.poll(() => page.evaluate(() => ready.length)).toBe(2);
    expect(await board(page, '#w')).toEqual([]);
    await change({ words: 'orbit comet' });
    await expect.poll(() => board(page, '#w')).toEqual(['toast .Y..G']);
  });

  test('a site’s colours give way to the player’s, and settings that it fixed are not offered', async () => {
    const css = ':root { --tile-bg-correct: #ffe0f0; }';
    const page = await site.open(
      session,
      '<wordle-game id="w" secret="crane" theme="dark" hard-mode></wordle-game>',
      { css },
    );
    const colours = () =>
      page.$eval('#w >>> .strip [data-state=correct]', (key) => {
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        return ['backgroundColor', 'color'].map((name) => {
          context.fillStyle = getComputedStyle(key)[name];
          context.fillRect(0, 0, 1, 1);
          return context.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
        });
      });
    await enter(page, '#w');
    await guess(page, 'crate');
    await expect.poll(colours).toEqual(['255,224,240', '0,0,0']);
    await click(page, 'Settings', '#w');
    await click(page, 'High contrast', '#w');
    await expect.poll(colours).toEqual(['245,121,58', '0,0,0']);
    expect(await textIn(page, '#w')).not.toMatch(/Theme|Hard mode|Word length|Import|Open a link/);
  });

  test('a keyboard reaches the game with Tab, and keeps it when a control goes', async () => {
    const page = await site.open(
      session,
      '<input aria-label="Search"><wordle-game id="w" words="crane"></wordle-game>',
    );
    await inside(page, '#w', '.grid');
    await page.focus('input');
    await page.keyboard.press('Tab');
    await guess(page, 'train');
    await click(page, 'New Game', '#w');
    await (await inside(page, '#w', '.status-line button')).focus();
    await page.keyboard.press('Enter');
    await expect.poll(() => board(page, '#w')).toEqual(['train .GG.Y']);
    await guess(page, 'crane');
    await seeIn(page, '#w', 'Solved in');
  });
});
