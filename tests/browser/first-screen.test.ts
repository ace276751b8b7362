import { expect, test } from 'vitest';
import { firstScreenFiles } from '../../scripts/build/sizes.ts';
import { inEachBrowser } from '../support/each-browser.ts';

inEachBrowser(
  (session) => {
    test('the board shows with no file but those that the size budget counts', async () => {
      const counted = firstScreenFiles('chrome-mv3', 'newtab.html', 'wordle');
      const [served, held] = [new Set(), []];
      const page = await session.open('newtab.html', {
        async before(blank) {
          await blank.setRequestInterception(true);
          blank.on('request', (request) => {
            const isCode = /\.(js|css)$/.test(request.url());
            const path = new URL(request.url()).pathname;
            const file = counted.find((one) => one.endsWith(path));
            if (file) served.add(file);
            if (file || !isCode) request.continue();
            else held.push(path);
          });
        },
      });
      await expect.poll(() => held).not.toEqual([]);
      expect(served).toEqual(new Set(counted));
      await page.keyboard.type('ab');
      expect(await page.$eval('wordle-row', (row) => row.guess)).toBe('ab');
      // The announcer is one of the parts that come later.
      expect(await page.$('[role=log]')).toBeNull();
    });
  },
  ['chrome'],
);
