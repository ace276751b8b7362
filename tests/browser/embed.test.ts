import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { dayAt } from '../../lib/calendar/day.ts';
import { gameLink } from '../../lib/embed/game-link.ts';
import { dateText } from '../../lib/games/wordle/rules/schedule-options.ts';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { enter, fileIn, inside, seeIn, serve, textIn } from '../support/host-site.ts';
import { cutOff, stillness, violations } from '../support/inspection.ts';
import { board, click, closeDialog, copiedBy, guess, see, text } from '../support/player.ts';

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
let links = 0;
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
const paste = (page, list) => fill(page, '.list-field textarea', list);
const output = (page, name) => until(() => page.$eval(`.${name} textarea`, (field) => field.value));
const table = (page) =>
  page.$$eval('.word-row', (rows) =>
    rows.map((row) =>
      [...row.querySelectorAll('input')]
        .map((field) => field.value)
        .join(' ')
        .trim(),
    ),
  );

async function retype(page, label, words) {
  const field = await page.$(`[aria-label="${label}"]`);
  await field.click();
  await field.evaluate((input) => input.select());
  await page.keyboard.type(words);
}

const daysOn = (days) => (opening) =>
  opening.evaluateOnNewDocument((shift) => {
    const { now } = Date;
    Date.now = () => now() + shift;
  }, days * 86_400_000);

const linkTo = (attributes, { origin = site.origin, title = 'Class 4B' } = {}) =>
  gameLink(`${origin}/game.html`, {
    tag: GAME,
    attributes: { mode: 'daily', start: inDays(-2), words: 'cat dog hen fox', ...attributes },
    styles: {},
    id: `list${links++}`,
    title,
  });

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
      before: daysOn(daysLater),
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
    await paste(form, pasted(TWENTY));
    await see(form, '“Spelling words”, is set aside as a heading');
    expect(await table(form)).toEqual(TWENTY.split(' '));
    const link = await output(form, 'game-link');
    const viewport = { hasTouch: session.name === 'chrome' };
    const monday = await visit(link, { viewport });
    await tap(monday, 'schoel');
    expect(await streakOn(monday)).toBe('1');
    expect(await violations(monday)).toEqual([]);

    const later = await openForm({ before: daysOn(1) });
    await reopen(later, link);
    await click(later, 'Fix spelling of schoel');
    await retype(later, 'Word 1', 'school');
    expect(await table(later)).toEqual(TWENTY.replace('schoel', 'school').split(' '));
    const tuesday = await visit(await output(later, 'game-link'), { daysLater: 1, viewport });
    await tap(tuesday, 'cat');
    expect(await streakOn(tuesday)).toBe('2');
    expect(await textIn(tuesday, GAME)).not.toMatch(/Review|Skill/);
  });

  test('its snippet has one progress at two addresses, and a correction reaches a game in play', async () => {
    const form = await openForm();
    await paste(form, 'schoel\t<b>Lessons</b> & "more"\nplanet');
    pages['/class/index.html'] = await output(form, 'snippet');
    const first = await visit('/class/');
    await guess(first, 'chosen');
    await expect.poll(() => board(first, GAME)).toEqual(['chosen YYYYG.']);
    await seeIn(first, GAME, 'Clue: <b>Lessons</b> & "more"');

    await form.bringToFront();
    await retype(form, 'Word 1', 'school');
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
    await click(form, 'Fix spelling of galaxy');
    await form.keyboard.press('Home');
    await form.keyboard.type('old');
    await see(form, 'This changes today’s word from GALAXY to OLDGALAXY');
    pages['/old.html'] = await output(form, 'snippet');
    const after = await visit('/old.html');
    expect([await streakOn(after), await board(after, GAME)]).toEqual(['1', ['galaxy GGGGGG']]);
  });

  test('it asks before it drops a list’s past, or forgets a game', async () => {
    const form = await openForm();
    await paste(form, 'otter\nheron');
    await expect.poll(() => table(form)).toEqual(['otter', 'heron']);
    await reopen(form, `<wordle-game words="planet galaxy" start="${inDays(-4)}"></wordle-game>`);
    await (await until(() => form.$('.kept-designs summary'))).click();
    for (const [control, question] of [
      ['Start again', 'Has nobody played it yet?'],
      ['Remove:', 'Remove this game?'],
    ]) {
      await click(form, control);
      await see(form, question, 'dialog[open]');
      await stillness(form);
      expect([await violations(form), await cutOff(form)]).toEqual([[], []]);
      await closeDialog(form);
    }
  });

  test('it names every problem, asks about a space, and keeps its form over a reload', async () => {
    const form = await openForm({ size: [320, 640] });
    await paste(form, 'at\nfire work\nrain coat: Keeps you dry\nc4t');
    await see(form, '“fire work”: is this one word');
    expect([await violations(form), await cutOff(form)]).toEqual([[], []]);
    await click(form, 'Each is one word');
    await see(form, 'Row 4, “c4t”');
    expect(await text(form, '.word-table .remarks')).toMatch(/Row 1, “at”.*“4” is not a letter/);
    expect([await violations(form), await cutOff(form)]).toEqual([[], []]);
    await click(form, 'Remove at');
    await retype(form, 'Word 3', 'cat');
    await fill(form, '[type=date]', inDays(8));
    await click(form, 'School days only');
    await click(form, 'End with the list');
    const snippet = await output(form, 'snippet');
    expect(snippet).toContain(`start="${inDays(8)}" days="mon tue wed thu fri" no-repeat`);
    await inside(form, GAME, '.grid');
    await form.reload();
    expect([await output(form, 'snippet'), await table(form)]).toEqual([
      snippet,
      ['firework', 'raincoat Keeps you dry', 'cat'],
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

  test('a spreadsheet’s file fills the table, whose rows move by keyboard and come back by Undo', async () => {
    const form = await openForm();
    const path = join(mkdtempSync(join(tmpdir(), 'list-')), 'words.csv');
    writeFileSync(
      path,
      '\ufeffNo.\tWord\tClue\r\n1\totter\tSwims\r\n2\theron\tWades\r\n',
      'utf16le',
    );
    await (await form.$('[type=file]')).uploadFile(path);
    await expect.poll(() => table(form)).toEqual(['otter Swims', 'heron Wades']);
    await form.click('[aria-label="Word 2"]');
    await form.keyboard.down('Alt');
    await form.keyboard.press('ArrowUp');
    await form.keyboard.up('Alt');
    await expect.poll(() => table(form)).toEqual(['heron Wades', 'otter Swims']);
    expect(await form.evaluate(() => document.activeElement.value)).toBe('heron');
    await click(form, 'Undo');
    await expect.poll(() => table(form)).toEqual(['otter Swims', 'heron Wades']);
    await click(form, 'Show a QR code');
    await until(() => form.$('dialog[open] svg[role=img]'));
    expect([await violations(form), await cutOff(form)]).toEqual([[], []]);
  });

  test('a widget’s About leads to each licence', async () => {
    const pupil = await visit(linkTo({}));
    for (const name of ['By ', 'Grammalecte']) await click(pupil, name, GAME);
    await seeIn(pupil, GAME, 'source form is in that package');
    await until(() => pupil.$eval(GAME, (game) => !game.shadowRoot.getAnimations().length));
    expect(await violations(pupil)).toEqual([]);
  });

  test('a link opens on today, has a way back from a past day, and is named in a shared result', async () => {
    const link = linkTo({});
    const pupil = await visit(link);
    await guess(pupil, 'hen');
    expect(await copiedBy(pupil, 'Share', GAME)).toBe(
      `Class 4B\nTilebreak Wordle #3 1/6 · own list\n\n🟩🟩🟩\n${link}`,
    );
    const openYesterday = async () => {
      await click(pupil, 'Archive', GAME);
      await (await inside(pupil, GAME, 'dialog [aria-current=date]')).focus();
      await pupil.keyboard.press('ArrowLeft');
      await pupil.keyboard.press('Enter');
      await seeIn(pupil, GAME, '#2');
    };
    await openYesterday();
    await click(pupil, 'Play today’s', GAME);
    await seeIn(pupil, GAME, 'Solved in 1');
    await openYesterday();
    await pupil.reload();
    await seeIn(pupil, GAME, 'Solved in 1');
  });

  test('a link plays offline after one visit', async () => {
    const own = await serve(fileIn('.output/web'));
    const link = linkTo({}, own);
    const first = await visit(link);
    await first.evaluate(async () => {
      const { serviceWorker } = navigator;
      const saved = new Promise((done) =>
        serviceWorker.addEventListener('message', ({ data }) => data === 'all' && done()),
      );
      (await serviceWorker.ready).active.postMessage([]);
      await saved;
    });
    own.close();
    await first.close();
    const offline = await visit(link, { daysLater: 1 });
    await guess(offline, 'fox');
    await seeIn(offline, GAME, 'Solved in 1');
  });

  test('last week’s link plays the newer list, once the browser has seen that', async () => {
    const form = await openForm();
    await paste(form, 'cat\ndog');
    const older = await output(form, 'game-link');
    await click(form, 'Copy the link');
    const later = await session.open(`${site.origin}/embed.html`, {
      ready: 'h1',
      before: daysOn(1),
    });
    await retype(later, 'Word 2', 'hen');
    await expect.poll(() => table(later)).toEqual(['cat', 'hen']);
    await visit(await output(later, 'game-link'), { daysLater: 1 });
    const pupil = await visit(older, { daysLater: 1 });
    await guess(pupil, 'hen');
    await seeIn(pupil, GAME, 'Solved in 1');
  });

  test('a link’s game is at the top of a tall frame, and a long clue covers nothing on a phone on its side', async () => {
    const box = async (page, selector) => (await inside(page, GAME, selector)).boundingBox();
    const tall = await visit(linkTo({}), { size: [600, 2500] });
    expect((await box(tall, '[part=board]')).y).toBeLessThan(320);

    const clues = JSON.stringify({ hen: 'It lays eggs and lives on a farm. '.repeat(4).trim() });
    const low = await visit(linkTo({ clues }), { size: [667, 320] });
    const parts = await Promise.all(['.clue', '.strip', '.actions'].map((one) => box(low, one)));
    for (const [at, part] of parts.slice(1).entries())
      expect(parts[at].y + parts[at].height).toBeLessThanOrEqual(part.y);
    expect(parts[2].y + parts[2].height).toBeLessThanOrEqual(320);
  });

  test('the site’s Settings lead to the embed page', async () => {
    const page = await session.open(`${site.origin}/`);
    await click(page, 'Settings');
    const link = await until(() => page.$eval('dialog a[href*=embed]', ({ href }) => href));
    expect(link).toBe(`${site.origin}/embed.html`);
  });
});
