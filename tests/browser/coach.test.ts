import { expect, test } from 'vitest';
import { until } from '../support/browser.ts';
import { inEachBrowser, serveSite } from '../support/each-browser.ts';
import { setting, unlimited } from '../support/games.ts';
import { misfits, violations } from '../support/inspection.ts';
import { board, click, closeDialog, enterLink, guess, see, text } from '../support/player.ts';

const site = serveSite();

/** Counts the page's workers. With `hold`, their work is never handed over, so it never ends. */
function watchWorkers(hold) {
  window.workers = { started: 0, stopped: 0 };
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      workers.started++;
    }
    postMessage(...args) {
      if (!hold) super.postMessage(...args);
    }
    terminate() {
      workers.stopped = workers.started;
      super.terminate();
    }
  };
}

async function typeGame(page, guesses, answer) {
  await click(page, 'Coach');
  await click(page, 'Review a game');
  await see(page, 'Your guesses, in order');
  await page.keyboard.type(guesses);
  await page.keyboard.press('Tab');
  await guess(page, answer);
}

inEachBrowser((session) => {
  test.each(['light', 'dark'])(
    'hints are taken, and the game is reviewed in a worker, in %s',
    async (theme) => {
      await session.reset({
        ...unlimited('crane', ['fuzzy', 'toast']),
        ...setting('theme', theme),
      });
      const page = await session.open('popup.html', { size: [400, 600] });
      await page.evaluate(watchWorkers);
      await click(page, 'Coach');
      for (const name of ['Take a hint', 'Next hint', 'Next hint', 'Next hint'])
        await click(page, name);
      await see(page, 'lifting heavy loads');
      expect(await text(page, '.hints')).toMatch(
        /^\d+ words are left\.The word has the letter [CRNE]\.Letter \d is [CRNE]\./,
      );
      expect(await violations(page)).toEqual([]);
      await closeDialog(page);

      await guess(page, 'crane');
      await see(page, '4 hints');
      await see(page, 'CRANE: a tall machine');
      await until(async () => /Skill\d+Luck\d/.test(await text(page, '.result')));
      await click(page, 'Review');
      await see(page, 'The coach’s own game');
      expect(await text(page, '.review ol')).toMatch(
        /^fuzzyYour word could have left [\d,]+ words; [A-Z]{5} at most \d+\.Figures.*2,\d{3} words before/,
      );
      expect(await violations(page)).toEqual([]);
      // One worked out the result card's scores.
      await expect.poll(() => page.evaluate(() => workers)).toEqual({ started: 2, stopped: 2 });
      await closeDialog(page);
      await click(page, 'Stats');
      await see(page, 'Skill and luck');
      expect(await violations(page)).toEqual([]);
    },
  );

  test('a review can be cancelled, which ends its worker', async () => {
    await session.reset(unlimited('crane', ['crane']));
    const page = await session.open('popup.html');
    await until(async () => /Skill\d/.test(await text(page, '.result')));
    await page.evaluate(watchWorkers, true);
    await click(page, 'Review');
    await until(() => page.evaluate(() => workers.started));
    expect(await violations(page)).toEqual([]);
    await click(page, 'Cancel');
    await expect.poll(() => page.evaluate(() => workers)).toEqual({ started: 1, stopped: 1 });
  });

  test('a game typed in on the site is reviewed, once it is one that could have happened', async () => {
    const page = await session.open(site.url);
    await typeGame(page, 'aeiou crwth', 'crwt');
    await see(page, 'Guess 1, AEIOU, has 5 letters, but the answer has 4.');
    expect(await violations(page)).toEqual([]);
    await guess(page, 'h');
    await see(page, 'judged against a wider one');
  });

  test('a challenge opens in a second profile, with its clue as text', async () => {
    const clue = '<i>A soft wind</i>';
    const page = await session.open('popup.html');
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject();
    });
    await click(page, 'Coach');
    await click(page, 'Challenge');
    await see(page, 'Pick a word');
    await page.type('dialog input', 'Zephyr');
    await page.keyboard.press('Tab');
    await page.keyboard.type(clue);
    expect(await violations(page)).toEqual([]);
    await click(page, 'Copy code');
    const code = await until(() => page.$eval('textarea', (field) => field.value));

    const other = await session.secondProfile();
    const friend = await other.open('popup.html');
    await enterLink(friend, code);
    await see(friend, `Clue: ${clue}`);
    await until(() => friend.evaluate(() => !document.querySelector('dialog')));
    await guess(friend, 'breeze', 'zephyr');
    await see(friend, 'Solved in');
    expect([await board(friend), other.errors]).toEqual([['breeze .YY.Y.', 'zephyr GGGGGG'], []]);
  });

  test.each([
    [400, 600],
    [320, 568],
  ])('eight letters fit %i×%i', async (...size) => {
    await session.reset(setting('length', 8));
    const page = await session.open('popup.html', { size });
    await guess(page, 'elephant');
    await expect.poll(async () => (await board(page))[0]).toMatch(/^elephant [GY.]{8}$/);
    await expect.poll(() => misfits(page)).toEqual([]);
  });
});
