import { beforeAll, expect, test } from 'vitest';
import { dayAt } from '../../lib/calendar/day.ts';
import { dateText } from '../../lib/games/wordle/rules/schedule-options.ts';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { enter, fileIn, inside, seeIn, serve, textIn } from '../support/host-site.ts';
import { cutOff, violations } from '../support/inspection.ts';
import { board, click, guess, see, text } from '../support/player.ts';

const GAME = 'wordle-game';
const TWENTY =
  'schoel cat because friend people said neighborhood beautiful enough island knife laugh minute ocean question rhythm science thought which you';
const pasted = (words) =>
  `Spelling words\n${words
    .split(' ')
    .map((word, index) => `${index + 1}. ${word}`)
    .join('\n')}`;
const inDays = (days) => dateText(dayAt(Date.now()) + days);

const pages = {};
const site = {};
beforeAll(async () => {
  Object.assign(site, await serve((path) => pages[path] ?? fileIn('.output/web')(path)));
  return site.close;
});

const fill = (page, selector, value) =>
  page.$eval(
    selector,
    (field, typed) =>
      Object.assign(field, { value: typed }).dispatchEvent(new Event('input', { bubbles: true })),
    value,
  );
const fillList = (page, list) => fill(page, '.list-field textarea', list);
const output = (page, name) => until(() => page.$eval(`.${name} textarea`, (field) => field.value));
const table = (page) =>
  page.$$eval('.word-row', (rows) =>
    rows.map((row) =>
      [...row.cells]
        .slice(1)
        .map((cell) => cell.textContent)
        .join(' ')
        .trim(),
    ),
  );

inEachBrowser((session) => {
  async function openForm(options) {
    const page = await session.open(`${site.origin}/embed.html`, { ready: 'h1', ...options });
    await click(page, 'Make another game');
    await click(page, 'Wordle');
    await click(page, 'My list');
    return page;
  }

  async function visit(address, { daysLater = 0, ...options } = {}) {
    const page = await session.open(new URL(address, site.origin).href, {
      ready: GAME,
      size: [390, 750],
      before: (opening) =>
        opening.evaluateOnNewDocument((shift) => {
          const { now } = Date;
          Date.now = () => now() + shift;
        }, daysLater * 86_400_000),
      ...options,
    });
    await enter(page, GAME);
    return page;
  }

  async function reopen(page, earlier) {
    await click(page, 'Edit an earlier');
    await fill(page, '.other-forms textarea', earlier);
    await click(page, 'Open');
  }

  async function tap(page, word) {
    for (const name of [...word.toUpperCase(), 'Check']) {
      const key = await page.$(`${GAME} >>> :is(.strip, .actions) button::-p-text(${name})`);
      await (session.name === 'chrome' ? key.tap() : key.click());
    }
  }

  const streakOn = async (page) =>
    (await inside(page, GAME, '.result-streak b')).evaluate((figure) => figure.textContent);

  test('a pasted list becomes a link, on which a pupil keeps the streak through a correction', async () => {
    const form = await openForm();
    await fillList(form, pasted(TWENTY));
    await see(form, '“Spelling words”, is set aside as a heading');
    expect(await table(form)).toEqual(TWENTY.toUpperCase().split(' '));
    const link = await output(form, 'game-link');
    const viewport = { hasTouch: session.name === 'chrome' };
    const monday = await visit(link, { viewport });
    await tap(monday, 'schoel');
    expect(await streakOn(monday)).toBe('1');
    expect(await violations(monday)).toEqual([]);

    const later = await openForm();
    await reopen(later, link);
    await see(later, 'RHYTHM');
    await fillList(later, pasted(TWENTY.replace('schoel', 'school')));
    const tuesday = await visit(await output(later, 'game-link'), { daysLater: 1, viewport });
    await tap(tuesday, 'cat');
    expect(await streakOn(tuesday)).toBe('2');
    expect(await textIn(tuesday, GAME)).not.toMatch(/Review|Skill/);
  });

  test('its snippet has one progress at two addresses, and a correction reaches a game in play', async () => {
    const form = await openForm();
    await fillList(form, 'schoel\t<b>Lessons</b> & "more"\nplanet');
    pages['/class/index.html'] = await output(form, 'snippet');
    const first = await visit('/class/');
    await guess(first, 'chosen');
    await expect.poll(() => board(first, GAME)).toEqual(['chosen YYYYG.']);
    await seeIn(first, GAME, 'Clue: <b>Lessons</b> & "more"');

    await form.bringToFront();
    await fillList(form, 'school\nplanet');
    await see(form, 'SCHOOL');
    pages['/class/index.html'] = await output(form, 'snippet');
    const second = await visit('/class/index.html');
    await seeIn(second, GAME, 'The word was changed. Your guesses carry over.');
    await guess(second, 'school');
    await seeIn(second, GAME, 'Solved in 2');
  });

  test('a snippet from before list ids keeps its players’ progress, and says when today’s word moves', async () => {
    const old = `<script type="module" src="/widget/tilebreak.js"></script>
      <wordle-game id="class" words="planet galaxy nebula" start="${inDays(-4)}"></wordle-game>`;
    pages['/old.html'] = old;
    const before = await visit('/old.html');
    await guess(before, 'galaxy');
    expect(await streakOn(before)).toBe('1');

    const form = await openForm();
    await reopen(form, old);
    await see(form, 'Today’s word is GALAXY');
    await fillList(form, 'comet galaxy nebula meteor');
    await see(form, 'This changes today’s word from GALAXY to COMET');
    pages['/old.html'] = await output(form, 'snippet');
    const after = await visit('/old.html');
    expect([await streakOn(after), await board(after, GAME)]).toEqual(['1', ['galaxy GGGGGG']]);
  });

  test('it names every problem, asks about a space, and keeps its form over a reload', async () => {
    const form = await openForm({ size: [320, 640] });
    await fillList(form, 'at\nfire work\nrain coat: Keeps you dry\nc4t');
    await see(form, 'Line 4, “c4t”: “4” is not a letter');
    expect(await text(form, '.remarks')).toMatch(
      /Line 1, “at”.*“fire work”: is this one word.*“rain coat”/,
    );
    expect([await violations(form), await cutOff(form)]).toEqual([[], []]);
    await click(form, 'Each is one word');
    await fill(form, '[type=date]', inDays(8));
    await fillList(form, 'fire work\nrain coat: Keeps you dry\ncat');
    await click(form, 'School days only');
    await click(form, 'End with the list');
    await see(form, 'RAINCOAT');
    const snippet = await output(form, 'snippet');
    expect(snippet).toContain(`start="${inDays(8)}" days="mon tue wed thu fri" no-repeat`);
    await inside(form, GAME, '.grid');
    await form.reload();
    expect([await output(form, 'snippet'), await table(form)]).toEqual([
      snippet,
      ['FIREWORK', 'RAINCOAT Keeps you dry', 'CAT'],
    ]);
  });

  test('its iframe plays under a title that stays text, and a link that is cut short says so', async () => {
    const form = await openForm();
    await fill(form, '.publishing input', '<i>4B</i>');
    await until(async () => (await output(form, 'game-frame')).includes('4B'));
    pages['/blog.html'] = await output(form, 'game-frame');
    const link = await output(form, 'game-link');
    const blog = await session.open(`${site.origin}/blog.html`, { ready: 'iframe' });
    const frame = await until(() => blog.frames()[1]);
    await enter(frame, GAME);
    await guess(blog, 'sun');
    await seeIn(frame, GAME, 'Solved in 1');
    expect(await text(frame, 'h1')).toBe('<i>4B</i>');
    await see(await session.open(link.slice(0, -12), { ready: 'h1' }), 'cut short');
  });
});
