import { setTimeout as pause } from 'node:timers/promises';
import { type Lab, numbersFrom } from './lab.ts';
import { SETTLE_MS } from './running.ts';

const WATCH_TASKS = `
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map(({ duration }) => duration)))
    .observe({ type: 'longtask' });`;

/** Enough to end a guessing game, whose result card then starts the coach. */
const GUESSES = 'raise count blimp fudge wharf jerky vozhd quack slate'.split(' ');

/** The tasks of over 50 ms from a page's opening to the end of a game. The browser reports no others. */
export async function measureLongTasks(lab: Lab, path: string): Promise<number[]> {
  const page = await lab.open(path, { before: WATCH_TASKS });
  await pause(SETTLE_MS);
  await page.click('pierce/.status-line');
  for (const guess of GUESSES) {
    await page.keyboard.type(guess, { delay: 50 });
    await page.keyboard.press('Enter');
  }
  await pause(2 * SETTLE_MS);
  const tasks = await numbersFrom(page, 'longTasks');
  await page.close();
  return tasks;
}
