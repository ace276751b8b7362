import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BRAND } from '../../lib/brand.ts';
import { dayAt } from '../../lib/calendar/day.ts';
import { dailyBoard, savedGamesKey } from '../../lib/games/quartiles/records/games.ts';
import { newGame } from '../../lib/games/quartiles/rules/game.ts';
import { readCatalog } from '../../scripts/build/messages.ts';
import { filesIn } from '../../scripts/files-in.ts';
import { PUZZLE } from '../support/boards.ts';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { MISSES, setting, unlimited } from '../support/games.ts';
import { cutOff, restyle, violations } from '../support/inspection.ts';
import { board, guess, see, text } from '../support/player.ts';
import { focused, listen, press, tabTo } from '../support/screen-reader.ts';
import { TOURS, takeTour } from '../support/tour.ts';

/** A catalog's entry is a dialog's title if it is named so. */
const TITLE_NAME = /(?:^title|Title)$/;
const english = readCatalog('en');
/** These need a widget, a teacher's page or a second player, so the tests of those audit them. */
const AUDITED_ELSEWHERE = [
  english.about.licenceTitle,
  english.handIn.title,
  english.sharedGame.title,
  english.keptDesigns.removeTitle,
  english.wordleEmbed.startAgainTitle,
];
const DIALOGS = Object.values(english)
  .flatMap(Object.entries)
  .filter(([name, title]) => TITLE_NAME.test(name) && !AUDITED_ELSEWHERE.includes(title))
  .map(([, title]) => (typeof title === 'string' ? title : title(BRAND)));
const today = dailyBoard(dayAt(Date.now()));
const QUARTILES = {
  'game.1': 'quartiles',
  [savedGamesKey(today)]: { [today.id]: newGame(PUZZLE) },
};

const colourScheme = (page) => page.$eval('body', (body) => getComputedStyle(body).colorScheme);

test('the list of dialogs misses none', () => {
  const titles = filesIn('components').flatMap((path) =>
    [
      ...readFileSync(`components/${path}`, 'utf8').matchAll(
        /<(?:Dialog|Confirm|ConfirmDialog)\s[^>]*?title=(?:\{(?:\w+\.)?(\w+)(?:\(\w+\))?\}|(\S+))/g,
      ),
    ].map(([, name, other]) => name ?? other),
  );
  expect(titles.length).toBeGreaterThan(20);
  expect(titles.filter((name) => !TITLE_NAME.test(name))).toEqual([]);
  expect(DIALOGS).toContain('About Tilebreak');
});

inEachBrowser((session) => {
  test('axe finds nothing on any screen or dialog, and nothing is cut off, in light or dark', async () => {
    const seen = new Set();
    for (const [name, tour] of Object.entries(TOURS)) {
      const looks = [
        { theme: 'light', size: tour.path === 'newtab.html' ? [1280, 720] : [400, 600] },
        { theme: 'dark', size: [320, 568] },
      ];
      // On a gradient, axe would pass over contrast. The backgrounds have a test of their own.
      const settings = { ...setting('theme', looks[0].theme), ...setting('backdrop', 'plain') };
      await session.reset({ ...tour.records, ...settings });
      const page = await session.open(tour.path, { size: looks[0].size, ready: tour.ready });
      await takeTour(page, tour, async (screen) => {
        for (const look of looks) {
          if (look !== looks[0]) await restyle(page, look);
          expect(
            [await violations(page), await cutOff(page), await colourScheme(page)],
            `${name}: ${screen}, in ${look.theme}`,
          ).toEqual([[], [], look.theme]);
        }
        // The walk goes on in the look that it is left in.
        looks.reverse();
        for (const title of await page.$$eval('dialog[open] > * > h2', (all) =>
          all.map((one) => one.textContent),
        ))
          seen.add(title.replace(/ · English$/, ''));
      });
      expect(session.errors).toEqual([]);
    }
    expect(DIALOGS.filter((title) => !seen.has(title))).toEqual([]);
  }, 600_000);

  test('Wordle is played by keyboard alone, and a screen reader is told each result', async () => {
    await session.reset({ ...unlimited('crane'), ...setting('hardMode', true) });
    const page = await session.open('popup.html');
    await until(() => page.$('[role=log]'));
    const told = await listen(page);
    await guess(page, 'tra');
    await told('Not enough letters');
    await guess(page, 'in');
    await told('T absent, R correct, A correct, I absent, N present.');
    await page.keyboard.type('fuzzz');
    await told('Not a known word.');
    await page.keyboard.press('Enter');
    await told('letter must be R');

    await press(page, 'New Game');
    await told('Guess 1 of 6. You left a game unfinished.');
    await press(page, 'Undo', { backward: true });
    await expect.poll(() => board(page)).toContain('train .GG.Y');
    expect(await focused(page)).not.toBe('body');
    await press(page, 'Coach');
    await press(page, 'Take a hint');
    await told('left.');
    await page.keyboard.press('Escape');
    await expect.poll(() => focused(page)).toBe('Coach');
    for (const _ of 'fuzzz') await page.keyboard.press('Backspace');
    await guess(page, 'crane');
    await told('Solved.');
    await see(page, 'Solved in');
    await tabTo(page, 'Share');
  });

  test('a lost game is told with its word', async () => {
    await session.reset(unlimited('crane', MISSES.slice(1)));
    const page = await session.open('popup.html');
    await until(() => page.$('[role=log]'));
    const told = await listen(page);
    await guess(page, 'toast');
    await told('No guesses left. It was CRANE.');
  });

  test('Quartiles is played by keyboard alone, and a screen reader is told the word and its points', async () => {
    await session.reset(QUARTILES);
    const page = await session.open('popup.html');
    const told = await listen(page);
    await press(page, 'Sort A–Z');
    await page.keyboard.press('Backspace');
    await tabTo(page, /^[a-z]{2,4}$/);
    for (const key of [...Array(4).fill('ArrowUp'), ...Array(3).fill('ArrowLeft'), ' '])
      await page.keyboard.press(key);
    await told(/^ad$/);
    await guess(page, 'mit');
    await told('ADMIT +2');
    await guess(page, 'admit');
    await told('ADMIT is already found');
    await guess(page, 'powerhouse');
    await told('POWERHOUSE +8. A Quartile!');
    for (const name of [/^Words/, 'Give up…', 'Give up']) await press(page, name);
    await see(page, 'missed, ');
    await page.keyboard.press('Escape');
    await expect.poll(() => focused(page)).toMatch(/^Words/);
  });

  test('the creator is used by keyboard alone, and tells what is wrong', async () => {
    await session.reset(QUARTILES);
    const page = await session.open('popup.html');
    const told = await listen(page);
    for (const name of ['More…', 'Create a board']) await press(page, name);
    await until(() => page.$('dialog .primary:enabled'));
    for (const [index, word] of [
      'butterfly',
      'dragonfly',
      'grasshopper',
      'caterpillar',
      'centi',
    ].entries()) {
      await tabTo(page, `Word ${index + 1}`);
      await page.keyboard.type(word);
    }
    await page.keyboard.press('Enter');
    await told('It has 5 letters, and needs 8 to 16.');
    await guess(page, 'pede');
    await expect.poll(() => focused(page)).toBe('Cuts');
    await press(page, 'Back');
    await see(page, 'five words');
    expect(await page.evaluate(() => !!document.activeElement.closest('dialog'))).toBe(true);
    await press(page, 'Cut into tiles');
    await tabTo(page, 'Cuts of butterfly');
    await page.keyboard.press('ArrowDown');
    await press(page, 'Play');
    await until(
      async () =>
        (await text(page, '.board-title')) === 'Custom board' && !(await page.$('dialog')),
    );
    await guess(page, 'dragonfly');
    await told('DRAGONFLY +8');
  });

  test('the focus is never dropped: not by folding, nor by a dialog that led to another', async () => {
    const page = await session.open('newtab.html');
    await until(() => page.$('[role=log]'));
    for (const name of ['Fold the game away', 'Show the game']) await press(page, name);
    await expect.poll(() => page.evaluate(() => document.activeElement.className)).toBe('frame');
    for (const name of ['Settings', 'Open a link or code']) await press(page, name);
    await see(page, 'someone shared');
    await page.keyboard.press('Escape');
    await expect.poll(() => focused(page)).toBe('Settings');
  });

  test('every setting is reached and changed by keyboard alone', async () => {
    const page = await session.open('popup.html');
    await press(page, 'Settings');
    await see(page, 'Hard mode');
    for (const name of ['7', 'Hard mode', 'Real words only', 'Dark', 'QWERTY', 'High contrast']) {
      await tabTo(page, name);
      await page.keyboard.press(' ');
      await expect
        .poll(
          () =>
            page.evaluate(
              () => document.activeElement.ariaPressed ?? document.activeElement.ariaChecked,
            ),
          name,
        )
        .toBe('true');
    }
    for (const name of ['Correct', 'Shapes', 'Export', 'Import…', 'Reset stats…'])
      await tabTo(page, name);
    await page.keyboard.press('Escape');
    await expect.poll(() => focused(page)).toBe('Settings');
  });

  test.runIf(session.name === 'chrome')(
    'the accessibility tree has each row and key with its result',
    async () => {
      await session.reset(unlimited('crane', ['train']));
      const page = await session.open('popup.html');
      const flatten = ({ role, name, children = [] }) => [
        `${role}: ${name}`,
        ...children.flatMap(flatten),
      ];
      expect(flatten(await page.accessibility.snapshot({ interestingOnly: false }))).toEqual(
        expect.arrayContaining([
          'heading: Wordle',
          'StaticText: T absent, R correct, A correct, I absent, N present',
          'button: N present',
          'timer: Time',
        ]),
      );
    },
  );
});
