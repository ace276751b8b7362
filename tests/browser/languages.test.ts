import { expect, onTestFinished, test } from 'vitest';
import { dayAt } from '../../lib/calendar/day.ts';
import { define } from '../../lib/core/index.ts';
import { loadWordSource } from '../../lib/games/wordle/rules/word-source.ts';
import { lastGame } from '../../lib/storage/kinds/device.ts';
import { languageOf } from '../../lib/words/languages/index.ts';
import { loadMeaningHintIn } from '../../lib/words/meaning-hint.ts';
import { readCatalog } from '../../scripts/build/messages.ts';
import { until } from '../support/browser.ts';
import { inEachBrowser } from '../support/each-browser.ts';
import { setting } from '../support/games.ts';
import { enter, fileIn, heard, seeIn, serve, serveHostSite } from '../support/host-site.ts';
import { cutOff, misfits, stillness, violations } from '../support/inspection.ts';
import { board, click, guess, pressKeys, see, text } from '../support/player.ts';

const host = serveHostSite();
const today = dayAt(Date.now());
const dailyIn = async (tag) => (await loadWordSource(languageOf(tag))).dailySecret(today);

const playingIn = (tag) => ({
  ...setting('language', tag),
  ...setting('wordLanguage', tag),
  ...setting('realWordsOnly', true),
  'flag.1.welcomed': true,
});

/** Text that is wider than the box that it is to stay in. */
const cutLabels = (page) =>
  page.$$eval('button, label, dt, th, h2, h3, select', (all) =>
    all
      .filter((one) => !one.closest('.spoken') && one.clientWidth > 0)
      .filter(
        (one) =>
          one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right > innerWidth,
      )
      .map((one) => one.textContent),
  );

const onScreen = (game) => lastGame.entry(game);

inEachBrowser((session) => {
  const type = (page, word) => pressKeys(page, session.name, ...word, 'Enter');

  test.each([
    ['es', 'NIÑOS', 'niños'],
    ['fr', 'cœur', 'coeur'],
    ['de', 'größe', 'größe'],
    ['pt', 'ações', 'acoes'],
    ['it', 'città', 'citta'],
    ['nl', 'ĳzer', 'ijzer'],
  ])('in %s, a daily and its review are played at 320 px', async (tag, typed, played) => {
    const t = readCatalog(tag);
    await session.reset(playingIn(tag));
    const page = await session.open('play.html', { size: [320, 568] });
    await click(page, t.guessingBoard.modes.daily);
    await type(page, typed);
    await expect.poll(async () => (await board(page))[0]).toContain(`${played} `);
    await type(page, await dailyIn(tag));
    await see(page, t.result.another, '.result');
    const [meaning] = await define(await dailyIn(tag), tag);
    await see(page, meaning, '.result');
    await stillness(page);
    expect([await misfits(page), await cutLabels(page)]).toEqual([[], []]);
    await click(page, t.guessingBoard.review);
    await see(page, t.guessingReview.coachGame);
    await see(page, meaning, 'dialog');
    expect(await page.evaluate(() => document.documentElement.lang)).toBe(tag);
  });

  test('the last hint is the word’s meaning, in another language too', async () => {
    const t = readCatalog('de');
    await session.reset(playingIn('de'));
    const page = await session.open('play.html');
    await click(page, t.guessingBoard.modes.daily);
    await click(page, t.guessingBoard.coach);
    await expect.poll(() => page.$$eval('dialog ol li', (steps) => steps.length)).toBe(4);
    for (const _ of 'four') await page.click('dialog .primary');
    await see(page, await loadMeaningHintIn(languageOf('de'), await dailyIn('de')), 'dialog');
  });

  test('in German at 320 px, no label of any game or their dialogs is cut off', async () => {
    const t = readCatalog('de');
    const walks = {
      wordle: [
        [t.shell.stats],
        [t.shell.archive],
        [t.guessingBoard.reveal],
        [t.guessingBoard.coach, t.wordleCoach.challengeTitle],
        [t.shell.settings, t.playerData.import],
        [t.guessingBoard.language({ tag: 'DE' })],
      ],
      quartiles: [
        [t.shell.stats],
        [t.quartilesBoard.groups.more, t.quartilesCreator.title],
        [t.quartilesBoard.hints],
        [t.quartilesBoard.words({ found: 0, all: 0 }).slice(0, 4)],
        [t.shell.howToPlay],
      ],
      quad: [[t.shell.stats], [t.guessingBoard.reveal], [t.shell.howToPlay]],
    };
    for (const [game, dialogs] of Object.entries(walks)) {
      await session.reset({
        ...playingIn('de'),
        ...setting('backdrop', 'plain'),
        ...onScreen(game),
      });
      const page = await session.open('play.html', { size: [320, 568] });
      expect([await misfits(page), await violations(page)]).toEqual([[], []]);
      for (const steps of dialogs) {
        for (const name of steps) {
          const before = await text(page, 'main');
          await click(page, name);
          await until(
            async () => (await page.$('dialog[open]')) && (await text(page, 'main')) !== before,
          );
          expect([await cutOff(page), await cutLabels(page)], name).toEqual([[], []]);
        }
        await until(
          async () => !(await page.keyboard.press('Escape')) && !(await page.$('dialog')),
        );
      }
    }
  });

  test('a new player starts in the browser’s language, and keeps a game and a streak in each', async () => {
    const t = readCatalog('es');
    const before = (opening) =>
      opening.evaluateOnNewDocument(() =>
        Object.defineProperty(navigator, 'languages', { value: ['ca', 'es-MX', 'en'] }),
      );
    const server = await serve(fileIn('.output/web'));
    onTestFinished(server.close);
    const page = await session.open(`${server.origin}/`, { before });
    await click(page, t.guessingBoard.modes.daily);
    await see(page, 'Ñ');
    await type(page, await dailyIn('es'));
    await see(page, t.guessingResult.solvedIn({ guesses: 1 }));
    await click(page, t.guessingBoard.language({ tag: 'ES' }));
    await click(page, 'English');
    await until(async () => !(await page.$('dialog')));
    await guess(page, 'crwth');
    await click(page, t.guessingBoard.language({ tag: 'EN' }));
    await see(page, `Español ${t.language.streak({ length: 1 })}`);
    await page.keyboard.press('Escape');

    await click(page, t.shell.settings);
    await (await until(() => page.$('dialog select'))).select('en');
    await see(page, 'Hard mode');
    await page.reload();
    await see(page, 'New Game');
    expect(await board(page)).toEqual([expect.stringContaining('crwth')]);
  });

  test('once the site says that it works offline, a language that was never used plays too', async () => {
    const server = await serve(fileIn('.output/web'));
    onTestFinished(server.close);
    await see(await session.open(`${server.origin}/`), 'Ready to play offline');
    server.close();
    const page = await session.open(`${server.origin}/`);
    await click(page, 'Daily');
    await click(page, 'Language of the words');
    await click(page, 'Español');
    await until(async () => !(await page.$('dialog')));
    await type(page, await dailyIn('es'));
    await click(page, 'Review');
    await see(page, 'The coach’s own game');
    session.errors.length = 0;
  });

  test('a widget whose language changes on a slow line shows no English meanwhile', async () => {
    const page = await host.open(session, '<wordle-game id="a"></wordle-game>');
    await seeIn(page, '#a', 'Check');
    host.delay = 400;
    const seen = await page.evaluate(async (done) => {
      const widget = Object.assign(document.querySelector('#a'), { language: 'de' });
      const texts = new Set();
      while (![...texts].at(-1)?.includes(done)) {
        await new Promise(requestAnimationFrame);
        texts.add(widget.shadowRoot.textContent);
      }
      return [...texts];
    }, readCatalog('de').guessingBoard.check);
    expect(seen.filter((one) => /Check|New Game|How it works|Unlimited/.test(one))).toEqual([]);
  });

  test('a widget that shares the site’s store does not take its evasive games', async () => {
    const body = '<wordle-game id="a" storage-key="tilebreak"></wordle-game>';
    const web = fileIn('.output/web');
    const server = await serve((path) =>
      path === '/host.html'
        ? `<!doctype html><script type="module" src="widget/tilebreak.js"></script>${body}`
        : web(path),
    );
    onTestFinished(server.close);
    const site = await session.open(`${server.origin}/`);
    for (const name of ['Settings', 'Evasive', 'Close']) await click(site, name);
    await see(site, 'No word is picked yet');
    const page = await session.open(`${server.origin}/host.html`, { ready: '#a' });
    await enter(page, '#a');
    await guess(page, 'zzzzz', 'qqqqq', 'xxxxx', 'jjjjj', 'vvvvv', 'wwwww');
    await seeIn(page, '#a', 'Game over');
  });

  test('a widget takes its words and text from `language`, and not from the page', async () => {
    const t = readCatalog('es');
    const page = await host.open(
      session,
      `<div lang="de"><wordle-game id="a" language="es" words="niño"></wordle-game>
      <wordle-game id="b" words="niño"></wordle-game></div>`,
    );
    await seeIn(page, '#a', t.guessingBoard.check);
    await seeIn(page, '#b', 'Check');
    for (const widget of ['#a', '#b']) {
      await enter(page, widget);
      await type(page, 'niño');
    }
    const secrets = async () => (await heard(page)).flatMap(([, , { secret }]) => secret ?? []);
    await expect.poll(secrets).toEqual(['niño', 'nino']);
  });
});
