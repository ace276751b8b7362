import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { dayAt } from '../../lib/calendar/day.ts';
import { startOfWeek } from '../../lib/calendar/month.ts';
import { gameLink } from '../../lib/embed/game-link.ts';
import { dateText } from '../../lib/games/wordle/rules/schedule-options.ts';
import { loadWordSource } from '../../lib/games/wordle/rules/word-source.ts';
import { until } from '../support/browser.ts';
import { EXPORTS, timesResult, weekOfMessages } from '../support/chats.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { unlimited } from '../support/games.ts';
import { enter, fileIn, inside, serve } from '../support/host-site.ts';
import { cutOff, violations } from '../support/inspection.ts';
import { click, closeDialog, copiedBy, guess, see, text } from '../support/player.ts';
import { classOfThirty } from '../support/pupils.ts';

const today = dayAt(Date.now());
const lastSunday = startOfWeek(today, 7) - 7;
const site = {};
beforeAll(async () => {
  Object.assign(site, await serve(fileIn('.output/web')));
  return site.close;
});

/** Fires a paste at whatever has the focus. Firefox lets no script give the event a text in the usual way. */
const paste = (page, pasted) =>
  page.evaluate((value) => {
    const event = new Event('paste', { bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(
      Object.assign(event, { clipboardData: { getData: () => value } }),
    );
  }, pasted);

const standings = (page) =>
  page.$$eval('.standings tbody tr', (rows) =>
    rows.map((row) =>
      [...row.cells]
        .map((cell) => cell.textContent)
        .join(' ')
        .trim(),
    ),
  );

const isSound = async (page) =>
  expect([await violations(page), await cutOff(page)]).toEqual([[], []]);

inEachBrowser((session) => {
  test('four people’s week, as a phone exports it, gives the standings, a card and a text for the chat', async () => {
    const path = join(mkdtempSync(join(tmpdir(), 'chat-')), 'chat.zip');
    writeFileSync(
      path,
      zipSync({ '_chat.txt': strToU8(EXPORTS.iphone(weekOfMessages(lastSunday + 1656))) }),
    );
    const page = await session.open('newtab.html', { size: [1366, 625] });
    await click(page, 'Friends');
    await (await until(() => page.$('dialog [type=file]'))).uploadFile(path);
    await see(page, '22 new: New York Times Wordle');
    await page.select('.chat-preview select', 'Anna');
    await isSound(page);
    await click(page, 'Add to the table');
    await expect
      .poll(() => standings(page))
      .toEqual([
        '1 +44 7700 900123 2.75 4 4 0–1–3',
        '2 Anna 3.57 7 7',
        '3 Ben 4.33 5 6 4–0–2',
        '4 Grandma Jo 5.00 4 5 3–1–1',
      ]);
    await isSound(page);
    expect(await copiedBy(page, 'Share the standings')).toContain('\n2. Anna 3.57 (won 7 of 7)\n');

    await click(page, 'People');
    await click(page, 'A card on the new tab');
    await isSound(page);
    const later = await session.open('newtab.html', { size: [1366, 625] });
    await see(later, '2 Anna 3.57', '.group-card');
    await click(later, 'Friends');
    await click(later, 'People');
    await click(later, 'Delete this group');
    await until(() => later.$('dialog dialog[open]'));
    await later.click('dialog dialog .primary');
    await until(async () => !(await later.$('.group-card')));
    expect(
      JSON.stringify(await session.inExtension(() => chrome.storage.local.get(null))),
    ).not.toContain('Anna');
  });

  test('a result that is pasted onto the popup’s game asks whose it is, and stands beside the player’s own', async () => {
    const page = await session.open('popup.html');
    await click(page, 'Daily');
    await guess(page, (await loadWordSource()).dailySecret(today));
    await see(page, 'Solved in 1');
    await paste(page, timesResult(1, 3).replace('Wordle 1', `Tilebreak Wordle #${today}`));
    await see(page, 'Whose is this?');
    await page.type('.nameless input', '<b>Mum</b>');
    await see(page, '1 new');
    await click(page, 'Add to the table');
    await expect
      .poll(() => standings(page))
      .toEqual(['1 You 1.00 1 1', '2 <b>Mum</b> 3.00 1 1 1–0–0']);
    expect(
      await page.$$eval('.small-grid', (grids) => grids.map((grid) => grid.children.length)),
    ).toEqual([5, 15]);
    await isSound(page);
  });

  test('a second profile plays a shared Unlimited word and compares, and its answer is compared at once', async () => {
    await session.reset({
      ...unlimited('crane'),
      'flag.1.sharesGameCode': true,
      'form-draft.1.own-name': { name: 'Anna' },
    });
    const page = await session.open('popup.html');
    await guess(page, 'slate', 'crane');
    const shared = await copiedBy(page, 'Share');

    const friend = await (await session.secondProfile()).open(
      `${site.origin}/#${shared.split(' ').at(-1)}`,
    );
    await see(friend, 'Shared by Anna. Play it, then compare.');
    expect(await text(friend)).not.toMatch(/slate|crane/i);
    await guess(friend, 'moist', 'trace', 'crane');
    await until(async () =>
      /3\/6.*moist.*\d+ Skill.*Anna2\/6.*slate.*\d+ Skill/.test(
        await text(friend, '.side-by-side'),
      ),
    );
    await isSound(friend);
    await closeDialog(friend);

    await paste(page, await copiedBy(friend, 'Share'));
    await page.bringToFront();
    await see(page, 'moist', '.side-by-side');
  });

  test('a daily that was played on the site reaches the extension by a link', async () => {
    const phone = await session.open(`${site.origin}/`, { size: [390, 750] });
    await click(phone, 'Daily');
    await guess(phone, 'moist', (await loadWordSource()).dailySecret(today));
    await see(phone, 'Solved in 2');
    for (const name of ['Settings', 'Send to my other device']) await click(phone, name);
    await until(() => phone.$('.qr-code'));
    await isSound(phone);
    const link = await copiedBy(phone, 'Copy link');

    const desk = await session.open('popup.html');
    await paste(desk, link);
    await see(desk, 'recent dailies from another device');
    await desk.click('section.import .primary');
    await until(async () => !(await desk.$('section.import')));
    await closeDialog(desk);
    await click(desk, 'Daily');
    await until(async () => /1 streak/.test(await text(desk)) || desk.$('.cover'));
    expect(
      Object.keys(await session.inExtension(() => chrome.storage.local.get(null))),
    ).toContainEqual(expect.stringMatching(/^wordle-results/));
  });

  test('a pupil hands in from a link, and the teacher reads a class of thirty more from one paste', async () => {
    const attributes = { words: 'cat dog', start: dateText(today), 'list-id': 'spring' };
    const link = gameLink(`${site.origin}/game.html`, {
      tag: 'wordle-game',
      attributes,
      styles: {},
      id: 'spring',
      title: 'Class 4B',
    });
    const pupil = await session.open(link, { ready: 'wordle-game', size: [320, 640] });
    await enter(pupil, 'wordle-game');
    await guess(pupil, 'dog', 'cat');
    await click(pupil, 'Hand in my days', 'wordle-game');
    await (await inside(pupil, 'wordle-game', 'dialog input')).type('=Zoë');
    await isSound(pupil);
    const code = await copiedBy(pupil, 'Copy code', 'wordle-game');

    const teacher = await session.open('play.html');
    await paste(teacher, classOfThirty().join('\n'));
    await see(teacher, 'Class 4B: 30 pupils');
    await paste(teacher, code);
    await see(teacher, 'Class 4B: 31 pupils');
    await see(teacher, 'RHYTHM average');
    await isSound(teacher);
    await teacher.evaluate(() => {
      URL.createObjectURL = (file) => {
        window.saved = file.text();
        return '#';
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    await click(teacher, 'Download as CSV');
    expect(await teacher.evaluate(() => window.saved)).toContain(`"'=Zoë","1","2.00"`);
  });
});
