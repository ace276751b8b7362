import axe from 'axe-core';
import { until } from './browser.ts';

export const stillness = (page) =>
  until(() => page.evaluate(() => document.getAnimations().length === 0));

export async function violations(page) {
  await stillness(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // Every rule runs all the same: this spares describing each element that passed.
  const found = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  return found.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
}

/** Waits until what has changed so far has been laid out and drawn. */
export const drawn = (page) =>
  page.evaluate(async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  });

/** Gives an open page of the app another theme and size. */
export async function restyle(page, { theme, size: [width, height] }) {
  await page.setViewport({ width, height });
  await page.evaluate((name) => {
    document.documentElement.dataset.theme = name;
  }, theme);
  await until(async () => (await page.evaluate(() => innerWidth)) === width);
  await drawn(page);
}

/** Whatever sticks out of the viewport, overflows its own box, or lies over the board. */
export const misfits = (page) =>
  page.evaluate(() => {
    const grid = document.querySelector('.stage, .tiles').getBoundingClientRect();
    return [...document.querySelectorAll('.frame :is(button, wordle-row, .result, .timer)')]
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        // The welcome may stand beside the board.
        const isOnBoard = top < grid.bottom && bottom > grid.top && left < grid.right;
        const isCut = element.scrollWidth > element.clientWidth + 1;
        return (
          isOutside ||
          isCut ||
          (right > left && isOnBoard !== element.matches('wordle-row, .tiles *'))
        );
      })
      .map((element) => element.outerHTML);
  });

/** The page or a dialog, if its content is wider than it is. */
export const cutOff = (page) =>
  page.$$eval('html, .sheet-body', (all) =>
    all
      .filter((one) => one.scrollWidth > one.clientWidth)
      .map((one) => one.className || 'the page'),
  );
