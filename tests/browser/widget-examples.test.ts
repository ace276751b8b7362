import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { dayAt, dayOfDate } from '../../lib/calendar/day.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { enter, fileIn, inside, seeIn, serve } from '../support/host-site.ts';
import { board, guess, see } from '../support/player.ts';

const SCRIPT = '<script type="module" src="tilebreak.js"></script>';
const reference = readFileSync('docs/widget.md', 'utf8');
const examples = [
  ...reference.matchAll(/^### (.+)\n(?:(?!###).*\n)*?```html\n([\s\S]+?)```/gm),
].map(([, name, html]) => [name, html]);

async function win(page, widget, secret) {
  await enter(page, widget);
  await guess(page, secret);
  await expect.poll(() => board(page, widget)).toEqual([`${secret} ${'G'.repeat(secret.length)}`]);
}

const PLAYS = {
  async 'Each game'(page) {
    for (const widget of ['wordle-game', 'quartiles-game', 'quad-game'])
      await seeIn(page, widget, `#${dayAt(Date.now())} ·`);
  },
  async 'Your own word'(page) {
    await seeIn(page, 'wordle-game', 'Hard');
    await seeIn(page, 'wordle-game:not([hard-mode])', 'Clue: A path in space');
    await win(page, 'wordle-game[hard-mode]', 'comet');
    await win(page, 'wordle-game:not([hard-mode])', 'orbit');
  },
  'A word a day from your list': (page) =>
    win(
      page,
      'wordle-game',
      ['planet', 'galaxy', 'nebula'][(dayAt(Date.now()) - dayOfDate(2026, 9, 1)) % 3],
    ),
  async 'A spelling list'(page) {
    await inside(page, 'wordle-game', '.grid');
    await page.$eval('wordle-game', (game) =>
      Object.assign(game, { words: 'cat', start: '2026-09-01' }),
    );
    await seeIn(page, 'wordle-game', 'This list has ended');
    await seeIn(page, 'wordle-game', 'Clue: It purrs');
    await win(page, 'wordle-game', 'cat');
  },
  async 'Your own Quartiles'(page) {
    await enter(page, 'quartiles-game');
    await guess(page, 'butterfly', 'dragonfly', 'grasshopper', 'caterpillar', 'centipede');
    await seeIn(page, 'quartiles-game', 'All five Quartiles!');
  },
  async 'Events and a new game'(page) {
    await win(page, 'wordle-game', 'lunar');
    await see(page, 'Won in 1');
    await page.click('body > button');
    await expect.poll(() => board(page, 'wordle-game')).toEqual([]);
  },
  async 'Your own look'(page) {
    await win(page, 'wordle-game', 'comet');
    const styleOf = async (selector, name) =>
      (await inside(page, 'wordle-game', selector)).evaluate(
        (element, key) => getComputedStyle(element)[key],
        name,
      );
    await expect.poll(() => styleOf('wordle-tile', 'backgroundColor')).toBe('rgb(124, 58, 237)');
    expect(await styleOf('wordle-tile', 'borderRadius')).toBe('50%');
    expect(await styleOf('wordle-tile', 'fontFamily')).toBe('Georgia, serif');
    expect(await styleOf('[part=frame]', 'backgroundColor')).toBe('rgb(255, 247, 237)');
    expect(await styleOf('[part=frame]', 'height')).toBe('540px');
    expect(await styleOf('footer', 'display')).toBe('none');
  },
};

const server = {};
beforeAll(async () => {
  const pages = new Map(
    examples.map(([, html], index) => [
      `/${index}.html`,
      `<!doctype html><body>${html.includes(SCRIPT) ? '' : SCRIPT}${html}`,
    ]),
  );
  return Object.assign(server, await serve((path) => pages.get(path) ?? fileIn('dist')(path)))
    .close;
});

test('every example of the reference is played here', () => {
  expect(examples.map(([name]) => name)).toEqual(Object.keys(PLAYS));
  expect(examples).toHaveLength(reference.match(/```html/g).length);
});

inEachBrowser((session) => {
  test.each(Object.keys(PLAYS))('%s', async (name) => {
    const page = await session.open(`${server.origin}/${Object.keys(PLAYS).indexOf(name)}.html`, {
      ready: 'wordle-game, quartiles-game',
    });
    await PLAYS[name](page);
  });
});
