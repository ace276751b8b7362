import { expect, onTestFinished, test } from 'vitest';
import { evade } from '../../../../lib/core/index.ts';
import { createWordle } from '../../../../lib/games/wordle/model/play.ts';
import { shareText } from '../../../../lib/games/wordle/model/share.ts';
import { playedIn, readUnlimitedStats } from '../../../../lib/guessing/records/stats.ts';
import { squaresFor } from '../../../../lib/guessing/squares.ts';
import { inEnglish } from '../../../../lib/messages/messages.ts';
import { CLASSIC } from '../../../../lib/tiles.ts';
import { languageOf } from '../../../../lib/words/languages/index.ts';
import { evasiveKindsOf } from '../../../support/fleet.ts';
import { evasive, marks, setting, unlimited } from '../../../support/games.ts';
import { createWorld, drive, loaded, wait, wordSource } from '../../../support/world.ts';

const ON = setting('evasive', true);
/** Each of these, as a guess, rules out only itself. */
const RHYMES = [...'bdfgjklmnprw'].map((letter) => `${letter}atch`);

const left = (page) => page.wordle.game.value.candidates;
const statsOf = (page, length, tag = 'en') =>
  readUnlimitedStats(evasiveKindsOf(tag), page.recordStore.records.value, length);

async function corner(page) {
  while (!page.wordle.isOver.value) await page.guess(left(page).at(-1));
}

test('each guess gets the colours that keep the most answers, and no row changes later', async () => {
  const page = await createWorld(ON).open();
  let candidates = wordSource.allSecrets();
  const rows = [];
  for (let guess = 'terns'; !page.wordle.isOver.value; guess = candidates[0]) {
    await page.guess(guess);
    const evasion = evade(candidates, guess);
    candidates = evasion.candidates;
    rows.push(`${guess} ${marks(evasion.evaluations)}`);
    expect([page.board(), left(page)]).toEqual([rows, candidates]);
  }
  expect(rows.at(-1)).toBe(`${page.wordle.game.value.secret} GGGGG`);
});

test('there is no limit, and a win counts only in its own stats', async () => {
  const world = createWorld(evasive(RHYMES));
  const page = await world.open();
  await page.guess(...RHYMES.slice(0, -1));
  expect([page.wordle.isOver.value, left(page)]).toEqual([false, ['watch']]);
  await page.guess('watch');
  const next = await world.open();
  expect(statsOf(next)).toMatchObject({ wins: [0, 0, 0, 0, 0, 1], losses: 0, streak: 1 });
  expect([playedIn(next.stats('unlimited')), next.flag('damageFound')]).toEqual([0, false]);
  const shared = shareText(inEnglish, 'W', next.wordle.game.value, squaresFor(CLASSIC, false));
  expect([shared.split('\n')[0], shared.split('\n').length]).toEqual(['W 12/∞', 14]);
});

test.each([
  [2, 0],
  [4, 0],
  [5, 1],
  [9, 5],
])('a win in %i is counted at place %i', async (count, place) => {
  const page = await createWorld(evasive(RHYMES.slice(0, count))).open();
  await corner(page);
  expect(statsOf(page).wins.indexOf(1)).toBe(place);
});

test('it keeps its game and its letters through a reload, beside the usual game', async () => {
  const world = createWorld(unlimited('crane', ['toast']));
  const page = await world.open();
  page.type('ab');
  page.wordle.settings.evasive.set(true);
  expect(page.board()).toEqual([]);
  await page.guess('terns');
  page.type('cd');
  const next = await world.open();
  expect([next.board(), left(next)]).toEqual([[expect.stringMatching(/^terns/), 'cd'], left(page)]);
  next.wordle.settings.evasive.set(false);
  expect(next.board()).toEqual(['toast ..G..', 'ab']);
});

test('the daily is never evasive', async () => {
  const page = await createWorld(ON).open();
  page.wordle.show('daily');
  await page.guess(wordSource.dailySecret(69));
  expect([page.stats('daily').wins[0], playedIn(statsOf(page))]).toEqual([1, 0]);
});

test('first guesses on two pages at once narrow one list', async () => {
  const world = createWorld(ON);
  const deaf = await world.open({ store: { ...world.store, watch: () => () => {} } });
  const other = await world.open();
  await other.guess('terns');
  await wait(10);
  await deaf.guess('pilot');
  const { candidates } = evade(evade(wordSource.allSecrets(), 'terns').candidates, 'pilot');
  expect([left(deaf), left(other)]).toEqual([candidates, candidates]);
});

test('the last word, played on two pages at once, is one win', async () => {
  const world = createWorld(evasive(['crane'], ['toast']));
  const pages = [await world.open(), await world.open()];
  await Promise.all(pages.map((page) => page.guess('crane')));
  expect(pages.map((page) => playedIn(statsOf(page)))).toEqual([1, 1]);
});

test('Reveal settles on a word that is left, and loses once', async () => {
  const page = await createWorld(ON).open();
  await page.guess('terns');
  const before = left(page);
  page.wordle.reveal();
  const { secret } = page.wordle.game.value;
  await page.guess(secret);
  expect([before.includes(secret), page.wordle.isOver.value]).toEqual([true, true]);
  expect([statsOf(page).losses, playedIn(statsOf(page))]).toEqual([1, 1]);
});

test('Undo brings a left game back, and without it the game is lost', async () => {
  const page = await createWorld(evasive(RHYMES, ['zzzzz'])).open();
  page.wordle.newGame();
  page.wordle.undo();
  expect(left(page)).toEqual(RHYMES);
  page.wordle.newGame();
  await page.guess('terns');
  expect([statsOf(page).losses, page.stats('unlimited').losses]).toEqual([1, 0]);
});

test('each length and each language has its own words and stats', async () => {
  const page = await createWorld({ ...ON, ...setting('length', 7) }).open();
  await page.guess('strange');
  await corner(page);
  const wordle = createWordle(page.app, { language: languageOf('es') });
  onTestFinished(wordle.dispose);
  const spanish = drive(page.app, () => wordle);
  wordle.loadWords();
  await loaded();
  await spanish.guess('señor');
  await corner(spanish);
  const all = [statsOf(page, 7), statsOf(page, 5), statsOf(page, 5, 'es')];
  expect(all.map(playedIn)).toEqual([1, 0, 1]);
});

test.each([[[]], [['crane', 'cat']], [['tulip']]])(
  'a saved game of CRANE whose words are %j, as no play leaves them, can be finished',
  async (candidates) => {
    const records = evasive(['crane']);
    records['wordle-evasive-unlimited.1'].game.candidates = candidates;
    const page = await createWorld(records).open();
    await page.guess('zzzzz');
    await corner(page);
    expect([statsOf(page).streak, page.recordStore.failure.value]).toEqual([1, undefined]);
  },
);
