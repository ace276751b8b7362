import { expect, test } from 'vitest';
import { inEachBrowser } from '../support/each-browser.ts';
import { click, see } from '../support/player.ts';
import { dailyWith } from '../support/tour.ts';

const topOfDialog = (page) => page.$eval('dialog', (dialog) => dialog.offsetTop);

inEachBrowser((session) => {
  test.each([
    [400, 600],
    [1280, 900],
  ])('the tabs of Stats stay where they are at %i×%i', async (...size) => {
    const page = await session.open('play.html', { size });
    await click(page, 'Stats');
    await see(page, 'Wins by number');
    const top = await topOfDialog(page);
    await click(page, 'Daily');
    await expect.poll(() => page.$$eval('dialog .segments', (all) => all.length)).toBe(1);
    expect(await topOfDialog(page)).toBe(top);
  });

  test('the word list makes room for the missed words', async () => {
    await session.reset({ ...dailyWith(['power']), 'game.2': 'quartiles' });
    const page = await session.open('play.html', { size: [390, 760] });
    await click(page, 'Words');
    await see(page, 'Give up');
    const top = await topOfDialog(page);
    for (const name of ['Give up…', 'Give up']) await click(page, name);
    await expect.poll(() => topOfDialog(page)).toBeLessThan(top - 100);
  });
});
