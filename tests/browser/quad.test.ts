import { expect, test } from 'vitest';
import { dayAt } from '../../lib/calendar/day.ts';
import { loadQuadWords } from '../../lib/games/quad/rules/word-source.ts';
import { languageOf } from '../../lib/words/languages/index.ts';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { setting } from '../support/games.ts';
import { enter, heard, seeIn, serveHostSite } from '../support/host-site.ts';
import { misfits, restyle } from '../support/inspection.ts';
import {
  board,
  click,
  closeDialog,
  copiedBy,
  guess,
  pressKeys,
  see,
  text,
} from '../support/player.ts';
import { listen } from '../support/screen-reader.ts';

const site = serveHostSite();
const today = dayAt(Date.now());
const secretsIn = async (tag) =>
  (await loadQuadWords(languageOf(tag))).dailySecret(today).split(' ');
const SECRETS = await secretsIn('en');

const rowCounts = (page) =>
  page.$$eval('.grid', (grids) =>
    grids.map((grid) => grid.querySelectorAll('[evaluations]').length),
  );

async function openQuad(session, path = 'popup.html', options = { size: [400, 600] }) {
  const page = await session.open(path, options);
  await click(page, 'Quad');
  await see(page, 'Quad', 'h1');
  await until(async () => (await rowCounts(page)).length === 4 && page.$('[role=log]'));
  return page;
}

inEachBrowser((session) => {
  test('a daily is played over two openings, told to a screen reader, shared and reviewed', async () => {
    const first = await openQuad(session);
    const told = await listen(first);
    await guess(first, 'qqqqq', SECRETS[1]);
    await told('Board 2: Solved.');
    await told(/Board 4: (\d (correct|present)|all absent)/);
    await first.keyboard.type(SECRETS[0].slice(0, 2));
    await until(async () =>
      JSON.stringify(await session.inExtension(() => chrome.storage.local.get())).includes(
        `"letters":"${SECRETS[0].slice(0, 2)}"`,
      ),
    );
    await first.close();

    const page = await session.open('popup.html', { size: [400, 600] });
    await guess(page, SECRETS[0].slice(2), SECRETS[3], SECRETS[2]);
    await see(page, 'Solved in 5 guesses');
    expect(await rowCounts(page)).toEqual([3, 2, 5, 4]);
    await expect.poll(() => text(page, '.result-streak span')).toBe('1');

    const shared = await copiedBy(page, 'Share');
    expect(shared).toContain(`Quad #${today} 5/9\n3️⃣2️⃣5️⃣4️⃣`);
    expect(shared).not.toMatch(new RegExp(SECRETS.join('|'), 'i'));

    await click(page, 'Review');
    await see(page, 'The coach’s own game');
    expect(await page.$$eval('.quad-turn dd', (all) => all.length)).toBe(20);
  });

  test('all nine rows, the keys and the switch of games fit the popup and a small phone', async () => {
    const page = await openQuad(session, 'play.html');
    await guess(page, ...Array(8).fill('wmwmw'));
    await expect.poll(() => rowCounts(page)).toEqual([8, 8, 8, 8]);
    for (const size of [
      [400, 600],
      [320, 568],
    ]) {
      await restyle(page, { theme: 'light', size });
      expect(await misfits(page)).toEqual([]);
      const tops = await page.$$eval('.frame-head .segments button', (all) =>
        all.map((one) => one.offsetTop),
      );
      expect(tops).toEqual(Array(3).fill(tops[0]));
    }
    await guess(page, 'wmwmw');
    await see(page, `You missed ${SECRETS.join(', ').toUpperCase()}`);
  });

  test('the German daily has words of its own', async () => {
    await session.reset(setting('wordLanguage', 'de'));
    const page = await openQuad(session);
    for (const word of await secretsIn('de')) {
      await pressKeys(page, session.name, ...word);
      await page.keyboard.press('Enter');
    }
    await see(page, 'Solved in 4 guesses');
  });

  test('Quad joins the dailies once it is played, and only the chosen ones make the day', async () => {
    await session.reset({ 'flag.1.welcomed': true });
    const badge = () => session.inExtension(() => chrome.action.getBadgeText({}));
    const page = await openQuad(session, 'newtab.html', { size: [1280, 720] });
    await see(page, `Quartiles #${today}`);
    expect(await text(page)).not.toContain(`Quad #${today}`);
    await guess(page, SECRETS[0]);
    await see(page, `Quad #${today}`);
    await expect.poll(badge).toBe('3');

    await click(page, 'Settings');
    await click(page, 'Daily Wordle');
    await click(page, 'Daily Quartiles');
    await closeDialog(page);
    await expect.poll(badge).toBe('1');
    await expect.poll(() => text(page)).not.toContain(`Quartiles #${today}`);
    await guess(page, ...SECRETS.slice(1));
    await expect.poll(badge).toBe('');
    await until(() =>
      session.inExtension(() =>
        chrome.storage.local
          .get('all-done.1')
          .then(Object.values)
          .then(([day]) => day),
      ),
    );
    await see(await session.open('newtab.html', { ready: '.day-actions' }), 'Done for today');
  });

  test('<quad-game> plays a site’s four words, and its events tell the game', async () => {
    const secrets = ['apple', 'lemon', 'mango', 'peach'];
    const page = await site.open(
      session,
      `<quad-game id="w" words="${secrets.join(', ')}"></quad-game>
      <quad-game id="bad" words="apple lemon"></quad-game>`,
    );
    await seeIn(page, '#bad', 'It needs 4 words, and this list has 2.');
    await enter(page, '#w');
    await guess(page, ...secrets);
    await seeIn(page, '#w', 'All four!');
    expect(await board(page, '#w')).toHaveLength(10);
    const events = (await heard(page)).filter(([id]) => id === 'w');
    expect(events.map(([, type]) => type)).toEqual(['guess', 'guess', 'guess', 'guess', 'end']);
    expect(events[1][2]).toMatchObject({
      guess: 'lemon',
      row: 2,
      evaluations: [null, Array(5).fill('correct'), expect.any(Array), expect.any(Array)],
      solved: [true, true, false, false],
    });
    expect(events[4][2]).toMatchObject({ won: true, secrets, guesses: secrets });
  });
});
