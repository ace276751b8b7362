import { expect, test } from 'vitest';
import { inEachBrowser } from '../support/each-browser.ts';
import { drawn } from '../support/inspection.ts';
import { guess } from '../support/player.ts';

/** Well under the elements of a board, so a rule that styles a whole one again fails. */
const MOST_ELEMENTS = 60;

const typedOn = (page) => page.$eval('wordle-row[current]', (row) => row.textContent);

/** How many elements Chromium styles again for one key. */
async function elementsStyledBy(page, key) {
  await drawn(page);
  await page.tracing.start({
    categories: ['disabled-by-default-devtools.timeline.invalidationTracking'],
  });
  await page.keyboard.press(key);
  await expect.poll(() => typedOn(page)).toMatch(new RegExp(`${key}$`));
  await drawn(page);
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()).toString());
  const styled = traceEvents.filter(({ name }) => name === 'StyleResolver::ResolveStyle');
  return new Set(styled.map(({ args }) => args.data.nodeId)).size;
}

inEachBrowser(
  (session) => {
    test.each([
      ['wordle', 'popup.html'],
      ['wordle', 'newtab.html'],
      ['quad', 'popup.html'],
      ['quad', 'newtab.html'],
    ])('a letter in %s on %s styles little of the page again', async (game, path) => {
      await session.reset({ 'game.2': game, 'flag.1.welcomed': true });
      const page = await session.open(path);
      await guess(page, 'quips');
      await page.keyboard.type('sl');
      await expect.poll(() => typedOn(page)).toBe('sl');
      const styled = await elementsStyledBy(page, 'a');
      expect(styled).toBeGreaterThan(0);
      expect(styled).toBeLessThan(MOST_ELEMENTS);
    });
  },
  ['chrome'],
);
