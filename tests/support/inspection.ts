import axe from 'axe-core';
import { until } from './browser.ts';

export async function violations(page) {
  await until(() => page.evaluate(() => document.getAnimations().length === 0));
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => (await window.axe.run()).violations);
  return found.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
}

/** Whatever sticks out of the viewport, overflows its own box, or lies over the board. */
export const misfits = (page) =>
  page.evaluate(() => {
    const grid = document.querySelector('.stage, .tiles').getBoundingClientRect();
    return [...document.querySelectorAll('.frame :is(button, wordle-row, .result, .timer)')]
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        const isOnBoard = top < grid.bottom && bottom > grid.top;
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
