import { expect, test } from 'vitest';
import { dayAt } from '../../lib/calendar/day.ts';
import { dailyBoard, savedGamesKey } from '../../lib/games/quartiles/records/games.ts';
import { newGame } from '../../lib/games/quartiles/rules/game.ts';
import { requiredWords, scoreOf, spell } from '../../lib/games/quartiles/rules/puzzle.ts';
import { loadDaily, loadThemes } from '../../lib/games/quartiles/rules/puzzle-files.ts';
import { PUZZLE } from '../support/boards.ts';
import { until } from '../support/browser.ts';
import { inEachBrowser, serveSite } from '../support/each-browser.ts';
import { misfits } from '../support/inspection.ts';
import { click, enterLink, guess, see, text } from '../support/player.ts';

const site = serveSite();

function withKnownBoard() {
  const board = dailyBoard(dayAt(Date.now()));
  return { 'game.1': 'quartiles', [savedGamesKey(board)]: { [board.id]: newGame(PUZZLE) } };
}

const tilesIn = (page, group) =>
  page.$$eval(`${group} .tile`, (tiles) => tiles.map((tile) => tile.textContent));

/** The middle of a tile, once the tiles have stopped sliding. */
const pointOf = (page, group, letters) =>
  until(() =>
    page.$$eval(
      `${group} .tile`,
      (tiles, wanted) => {
        const tile = tiles.find((one) => one.textContent === wanted);
        const { x, y, width, height } = tile.getBoundingClientRect();
        return (
          !tiles.some((one) =>
            one.getAnimations().some(({ transitionProperty }) => !transitionProperty),
          ) && [x + width / 2, y + height / 2]
        );
      },
      letters,
    ),
  );

async function tabTo(page, name) {
  await until(async () => {
    await page.keyboard.press('Tab');
    return page.evaluate(
      (wanted) =>
        document.activeElement.localName === 'button' &&
        document.activeElement.textContent.startsWith(wanted),
      name,
    );
  });
}

inEachBrowser((session) => {
  test('today’s board is played to Perfect by mouse', async () => {
    const puzzle = await loadDaily(dayAt(Date.now()));
    const [tiles, words] = [puzzle.tiles, requiredWords(puzzle)];
    const page = await session.open('popup.html', { size: [400, 600] });
    await click(page, 'Quartiles');
    const found = [];
    for (const word of words) {
      for (const place of spell(word, tiles))
        await page.mouse.click(...(await pointOf(page, '.tiles', tiles[place])));
      await click(page, 'Submit');
      found.push(word);
      if (scoreOf(found, tiles) >= 100 && scoreOf(found.slice(0, -1), tiles) < 100)
        await click(page, 'Close the result');
    }
    await see(page, `Words ${words.length}/${words.length}`);
    expect(await page.$$('.tiles .icon')).toHaveLength(5);
    await click(page, 'Stats');
    await see(page, 'Played1Expert rate100%Perfect1Current streak1');
  });

  test('a themed board is reached and played to Perfect by keyboard alone', async () => {
    const puzzle = (await loadThemes()).get('cosmos');
    const words = requiredWords(puzzle);
    const page = await session.open('newtab.html');
    for (const [name, sign] of [
      ['Quartiles', 'More…'],
      ['More', 'Urban Pulse'],
      ['Cosmos', 'Join up'],
    ]) {
      await tabTo(page, name);
      await page.keyboard.press('Enter');
      await see(page, sign);
    }
    await until(async () => (await text(page, '.board-bar > p')) === 'Cosmos');
    await until(async () => !(await page.$('dialog')));
    await guess(page, ...words);
    await see(page, 'Perfect! Any word left is a bonus.');
    await guess(page, ...puzzle.bonus);
    await see(page, `${words.length} of ${words.length} words`);
  });

  test('tiles in the tray are moved by dragging and by arrows, and removed by a click', async () => {
    await session.useMotion();
    await session.reset(withKnownBoard());
    const page = await session.open('popup.html');
    await page.keyboard.type('sepowerhou');
    const [from, to] = [await pointOf(page, '.tray', 'se'), await pointOf(page, '.tray', 'hou')];
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 6 });
    await page.mouse.up();
    expect(await tilesIn(page, '.tray')).toEqual(['po', 'wer', 'hou', 'se']);
    await page.keyboard.press('Enter');
    await see(page, 'POWERHOUSE +8');
    await page.keyboard.type('powerhouse');

    await page.mouse.click(...(await pointOf(page, '.tray', 'wer')));
    await tabTo(page, 'po');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    expect(await tilesIn(page, '.tray')).toEqual(['hou', 'se', 'po']);
    await page.keyboard.press(' ');
    expect(await tilesIn(page, '.tray')).toEqual(['hou', 'se']);
    await page.keyboard.press('Escape');
    expect(await tilesIn(page, '.tray')).toEqual([]);
  });

  test.runIf(session.name === 'chrome')('a finger drags a tile in the tray', async () => {
    await session.reset(withKnownBoard());
    const page = await session.open('play.html', {
      size: [375, 667],
      viewport: { hasTouch: true, isMobile: true },
    });
    for (const letters of ['wer', 'po'])
      await page.touchscreen.tap(...(await pointOf(page, '.tiles', letters)));
    const [from, to] = [await pointOf(page, '.tray', 'po'), await pointOf(page, '.tray', 'wer')];
    await page.touchscreen.touchStart(...from);
    await page.touchscreen.touchMove(...to);
    await page.touchscreen.touchEnd();
    await expect.poll(() => tilesIn(page, '.tray')).toEqual(['po', 'wer']);
  });

  test('tiles that are shuffled again in mid-slide stay on the board', async () => {
    await session.useMotion();
    await session.reset(withKnownBoard());
    const page = await session.open('popup.html');
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.slides = 0;
      // Each slide is held at its start, where a tile is farthest from its cell.
      Element.prototype.animate = function (...args) {
        window.slides++;
        animate.apply(this, args).pause();
      };
    });
    // Presses that wait for the game's code would be drawn as one shuffle.
    for (let presses = 0; presses < 5; presses++) {
      const before = await page.evaluate(() => slides);
      await page.keyboard.press(' ');
      await until(() => page.evaluate((count) => slides > count, before));
    }
    const strays = await page.$eval('.tiles', (board) => {
      const { left, right, top, bottom } = board.getBoundingClientRect();
      return [...board.children].filter((tile) => {
        const { x, y, width, height } = tile.getBoundingClientRect();
        return x < left - 2 || y < top - 2 || x + width > right + 2 || y + height > bottom + 2;
      }).length;
    });
    expect(await page.evaluate(() => slides)).toBeGreaterThan(20);
    expect(strays).toBe(0);
  });

  test('a popup closed in mid-game reopens with its words, its order and its tray', async () => {
    await session.reset(withKnownBoard());
    const first = await session.open('popup.html');
    await guess(first, 'powerhouse');
    await first.keyboard.type(' thermo');
    await see(first, 'thermo', '.tray');
    const order = await tilesIn(first, '.tiles');
    await first.close();
    const second = await session.open('popup.html');
    expect([await tilesIn(second, '.tiles'), await tilesIn(second, '.tray')]).toEqual([
      order,
      ['th', 'erm', 'o'],
    ]);
    expect(await text(second, '.score b')).toBe('8');
  });

  test('a created board opens by its link on the site, and in a second profile', async () => {
    const title = '<img src=x> & co';
    const author = await session.open(site.url);
    await author.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject();
    });
    for (const name of ['Quartiles', 'More', 'Create']) await click(author, name);
    await until(() => author.$('dialog .primary:enabled'));
    await author.focus('dialog input');
    for (const word of ['exoplanet', 'ribosome', 'watermelon', 'butterfly', 'adventure', title]) {
      await author.keyboard.type(word);
      await author.keyboard.press('Tab');
    }
    await click(author, 'Cut into');
    await see(author, 'top score');
    await click(author, 'Copy link');
    const link = await until(() => author.$eval('textarea', (field) => field.value));

    const other = await session.secondProfile();
    const friend = await other.open('popup.html');
    await enterLink(friend, link.slice(0, -3));
    await see(friend, 'cut short');
    await guess(friend, link.slice(-3));

    for (const page of [friend, await other.open(link, { ready: '.tiles' })]) {
      await page.bringToFront();
      await until(async () => (await text(page, '.board-bar > p')) === title);
      await guess(page, 'exoplanet');
      await see(page, 'EXOPLANET +8');
    }
    expect(other.errors).toEqual([]);
  });

  test('nothing sounds before a gesture or while muted, and a Quartile throws confetti', async () => {
    await session.useMotion();
    await session.reset(withKnownBoard());
    const page = await session.open('popup.html');
    await page.evaluate(() => {
      window.tones = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (time) {
        window.tones++;
        start.call(this, time);
      };
    });
    const tones = () => page.evaluate(() => window.tones);
    await until(() => page.$('canvas'));
    expect(await tones()).toBe(0);
    await page.keyboard.type('p');
    await expect.poll(tones).toBe(1);
    await click(page, 'Mute');
    await guess(page, 'owerhouse');
    await until(() =>
      page.$eval('canvas', (canvas) =>
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
      ),
    );
    expect(await tones()).toBe(1);
  });

  test('a broken link in the address says so, and leaves the game alone', async () => {
    const page = await session.open(site.url);
    const before = await text(page, '.frame');
    await page.evaluate(() => location.assign('#q1.abc'));
    await see(page, 'cut short');
    expect([await text(page, '.frame'), await page.evaluate(() => location.hash)]).toEqual([
      before,
      '',
    ]);
  });

  test.each([
    [400, 600],
    [348, 600],
    [320, 568],
  ])('the whole game fits %i×%i', async (...size) => {
    await session.reset(withKnownBoard());
    const page = await session.open('popup.html', { size });
    await guess(page, 'powerhouse');
    await page.keyboard.type('agricultur');
    await expect.poll(() => misfits(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(size[1]);
  });

  test('a finished daily shows no letter on a new tab', async () => {
    await session.reset(withKnownBoard());
    const page = await session.open('popup.html');
    for (const name of ['Words', 'Give up…']) await click(page, name);
    await see(page, 'Give up?');
    await click(page, 'Give up');
    await see(page, 'Ended at');
    expect(await text(await session.open('newtab.html', { ready: '.cover' }), '.tiles')).toBe('');
  });

  test('a finished theme replays as practice, under its own title', async () => {
    const game = { ...newGame({ ...PUZZLE, title: 'Cosmos' }), gaveUp: true };
    await session.reset({
      'game.1': 'quartiles',
      'quartiles-place.1': { mode: 'theme', id: 'cosmos', setOn: 1, chosen: true },
      'quartiles-games.1.theme': { cosmos: game },
    });
    const page = await session.open('popup.html');
    await click(page, 'Replay');
    await see(page, 'Practice counts for nothing');
    await guess(page, 'powerhouse');
    await see(page, 'Words 1/');
    expect(await text(page, '.board-title')).toBe('Practice: Cosmos');
  });

  test('the creator’s words outlast the popup', async () => {
    await session.reset(withKnownBoard());
    for (const letters of ['water', 'fall']) {
      const page = await session.open('popup.html');
      for (const name of ['More', 'Create']) await click(page, name);
      await see(page, 'five words');
      await page.focus('dialog input');
      await page.keyboard.press('End');
      await page.keyboard.type(letters);
      expect(await page.$eval('dialog input', (field) => field.value)).toMatch(/^water(fall)?$/);
      await page.close();
    }
  });
});
