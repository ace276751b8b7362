import { expect, test } from 'vitest';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { evasive } from '../support/games.ts';
import { click, guess, see } from '../support/player.ts';

const GUESSES = ['crane', ...Array(148).fill('fuzzy')];
const FIRST_SPOKEN = 'C present, R absent, A present, N absent, E absent.';
/** A few windows' worth, however long the game is. */
const MOST_DRAWN = 50;

const count = (page, selector) => page.$$eval(selector, (all) => all.length);

/** The words of the rows that are in view, and whether those leave no gap. */
const inView = (page, selector) =>
  page.$eval(selector, (scroller) => {
    const { top, bottom } = scroller.getBoundingClientRect();
    const isShown = (element) => {
      const box = element.getBoundingClientRect();
      return box.bottom > top + 1 && box.top < bottom - 1;
    };
    const blocks = [...scroller.querySelectorAll('.earlier-rows > div')].filter(isShown);
    const rows = [...scroller.querySelectorAll('wordle-row')].filter(isShown);
    return {
      first: rows[0]?.textContent,
      isFilled: blocks.every((block) => block.querySelector('wordle-row')),
    };
  });

/** What a screen reader is given for each guess. */
const spokenRows = (page, selector) =>
  page.$eval(selector, (root) =>
    [...root.querySelectorAll('.spoken, wordle-row')]
      .filter((one) => !one.closest('[aria-hidden]'))
      .flatMap((one) => (one.shadowRoot?.querySelector('span') ?? one).textContent.split('\n')),
  );

inEachBrowser((session) => {
  async function openLongGame() {
    await session.reset({ ...evasive(['watch'], GUESSES), 'flag.1.welcomed': true });
    return session.open('popup.html', { size: [400, 600] });
  }

  test('a long board draws the rows in view, and every guess can be scrolled to and heard', async () => {
    const page = await openLongGame();
    await guess(page, 'watch');
    await see(page, 'Solved in 150 guesses');
    expect(await count(page, '.grid wordle-row')).toBeLessThan(MOST_DRAWN);
    await expect.poll(() => spokenRows(page, '.grid')).toHaveLength(150);
    const spoken = await spokenRows(page, '.grid');
    expect(spoken[0]).toBe(FIRST_SPOKEN);

    const height = () => page.$eval('.grid', (grid) => grid.scrollHeight);
    const heightAtEnd = await height();
    await page.focus('.grid');
    await page.keyboard.press('Home');
    await expect.poll(() => inView(page, '.grid')).toEqual({ first: 'crane', isFilled: true });
    expect(await count(page, '.grid wordle-row')).toBeLessThan(MOST_DRAWN);
    expect(await spokenRows(page, '.grid')).toEqual(spoken);
    expect(await height()).toBe(heightAtEnd);
  });

  test('a long review draws the rows in view, and its chart has room for its labels', async () => {
    const page = await openLongGame();
    await guess(page, 'watch');
    await click(page, 'Review');
    await until(() => page.$('.line-chart'));
    expect(await count(page, 'dialog wordle-row')).toBeLessThan(MOST_DRAWN);
    expect(await count(page, '.line-chart svg *')).toBeLessThan(50);
    await expect
      .poll(() => inView(page, '.sheet-body'))
      .toEqual({ first: 'crane', isFilled: true });
    const spoken = () => spokenRows(page, '.review-card:has(.turn)');
    await expect.poll(spoken).toHaveLength(150);
    expect((await spoken())[0]).toMatch(new RegExp(`^${FIRST_SPOKEN} \\d+ left$`));

    await page.$eval('.sheet-body', (body) => body.scrollTo(0, body.scrollHeight / 2));
    await expect
      .poll(() => inView(page, '.sheet-body'))
      .toEqual({ first: 'fuzzy', isFilled: true });
    expect(await count(page, 'dialog wordle-row')).toBeLessThan(MOST_DRAWN);
  });
});
