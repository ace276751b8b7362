import { expect, test } from 'vitest';
import { until } from '../support/browser.ts';
import { inEachBrowser, serveSite } from '../support/each-browser.ts';
import { MISSES, unlimited } from '../support/games.ts';
import { board, click, closeDialog, guess, outwaitResult, see, text } from '../support/player.ts';

const site = serveSite();

const tileColours = (page) =>
  page.$eval('.grid wordle-row', (row) =>
    [...row.shadowRoot.querySelectorAll('[part~=tile]')].map(
      (tile) => getComputedStyle(tile).backgroundColor,
    ),
  );

const movingTiles = (page) =>
  page.$$eval('wordle-row', (rows) => rows.flatMap((row) => row.shadowRoot.getAnimations()).length);

async function reveal(page) {
  await click(page, 'Reveal');
  await see(page, 'Reveal the word?');
  await click(page, 'Reveal');
  await see(page, 'The word is');
  return (await text(page, '.status-line b')).toLowerCase();
}

inEachBrowser((session) => {
  test.each(['popup.html', 'newtab.html'])('a win and then a loss on %s', async (path) => {
    await session.reset(unlimited('dolly'));
    const page = await session.open(path);
    await guess(page, 'buddy');
    await page.keyboard.type('dollx');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('y');
    await click(page, 'Check');
    await see(page, 'Solved in');
    expect(await board(page)).toEqual(['buddy ..Y.G', 'dolly GGGGG']);

    await click(page, 'New Game');
    await guess(page, ...Array(6).fill('zzzzz'));
    await see(page, 'Game over', '.result');
    await expect
      .poll(() => text(page, '.result'))
      .toMatch(/The word was [A-Z]{5}.*2 played · 50% won/);
  });

  test('thirty letters and six Enters from the moment the board shows all stand', async () => {
    await session.useMotion();
    const page = await session.open('popup.html');
    const words = ['aaaaa', 'bbbbb', 'ccccc', 'ddddd', 'eeeee', 'fffff'];
    await page.keyboard.type(words.map((word) => `${word}\n`).join(''));
    await see(page, 'Game over', '.result');
    const reopened = await session.open('popup.html');
    expect((await board(reopened)).map((row) => row.slice(0, 5))).toEqual(words);
  });

  test('Enter held down through the last guess leaves the result on screen', async () => {
    await session.useMotion();
    await session.reset(unlimited('crane', MISSES.slice(1)));
    const page = await session.open('popup.html');
    await page.keyboard.type('crane');
    await page.keyboard.down('Enter');
    await see(page, 'Solved in');
    await outwaitResult(page);
    await page.keyboard.down('Enter');
    expect(await board(page)).toHaveLength(6);
    await page.keyboard.up('Enter');
    await page.keyboard.press('Enter');
    await expect.poll(() => board(page)).toEqual([]);
  });

  test('Reveal asks, shows the secret, and play goes on', async () => {
    const page = await session.open('newtab.html');
    await click(page, 'Daily');
    await guess(page, await reveal(page));
    await see(page, 'Game over', '.result');
    await expect.poll(() => text(page, '.result')).toContain('1 played · 0% won');
  });

  test('the game hears nothing while a dialog is open, and Enter after it checks', async () => {
    await session.reset(unlimited('crane'));
    const page = await session.open('popup.html');
    await click(page, 'Stats');
    await see(page, 'Win rate');
    await page.keyboard.type('abc');
    await page.keyboard.press('Escape');
    await guess(page, 'toast');
    await expect.poll(() => board(page)).toEqual(['toast ..G..']);
  });

  test('Enter works a control that was reached by Tab', async () => {
    const page = await session.open('play.html');
    await page.keyboard.type('a');
    // Past the switch between the games.
    for (const _ of [1, 2, 3, 4]) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await see(page, 'Win rate');
    expect(await board(page)).toEqual(['a']);
  });

  test('in high contrast, correct is orange and present is blue', async () => {
    await session.reset(unlimited('crane', ['train']));
    const page = await session.open('popup.html');
    await click(page, 'Settings');
    await see(page, 'High contrast');
    await click(page, 'High contrast');
    await closeDialog(page);
    const [grey, orange, blue] = ['rgb(90, 94, 103)', 'rgb(245, 121, 58)', 'rgb(133, 192, 249)'];
    expect(await tileColours(page)).toEqual([grey, orange, orange, grey, blue]);
  });

  test('a new guess flips, and a restored game does not', async () => {
    await session.useMotion();
    const page = await session.open('popup.html');
    await guess(page, 'zzzzz');
    await until(() => movingTiles(page));
    await page.keyboard.type('ab');
    const reopened = await session.open('popup.html');
    expect([(await board(reopened)).length, await movingTiles(reopened)]).toEqual([2, 0]);
  });

  test('the site plays under a sub-path, from two tabs, and keeps its game', async () => {
    const tabs = [await session.open(site.url), await session.open(site.url)];
    for (const [index, tab] of tabs.entries()) {
      await tab.bringToFront();
      await expect.poll(() => board(tab)).toHaveLength(index);
      await guess(tab, index ? 'zzzzz' : 'qqqqq');
      await tabs[1 - index].bringToFront();
      await expect.poll(async () => (await board(tabs[1 - index]))[index] ?? '').toContain(' ');
    }
    const reopened = await session.open(site.url);
    expect((await board(reopened)).map((row) => row.slice(0, 5))).toEqual(['qqqqq', 'zzzzz']);
  });
});
