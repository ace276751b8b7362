import { describe, expect, test, vi } from 'vitest';
import { reportQuad } from '../../../../lib/games/quad/model/report.ts';
import { loadQuadWords } from '../../../../lib/games/quad/rules/word-source.ts';
import { playedIn } from '../../../../lib/guessing/records/stats.ts';
import { languageOf } from '../../../../lib/words/languages/index.ts';
import { firstRelease } from '../../../support/first-release.ts';
import { MISSES, STRICT, setting } from '../../../support/games.ts';
import { FOUR, openQuad, quadOn, quadWordsOn, unlimitedQuad } from '../../../support/quad.ts';
import { createWorld, wait } from '../../../support/world.ts';

// 2026-03-10 is day 69.
const misses = (count) => Array(count).fill('zzzzz');
const where = ({ quad }) => `${quad.slot.value} ${quad.number.value}`;
const guessesOn = ({ quad }) => quad.game.value?.guesses;

async function later(world, time) {
  vi.setSystemTime(new Date(time));
  return openQuad(world);
}

describe('the daily', () => {
  test('is what a first opening shows, and opening writes nothing', async () => {
    const world = createWorld();
    const page = await openQuad(world);
    expect([where(page), page.quad.boards.value]).toEqual(['daily 69', [[], [], [], []]]);
    expect(await world.dump()).toEqual({});
  });

  test('counts wins in four to nine guesses, and a tenth guess is not taken', async () => {
    const world = createWorld();
    const page = await openQuad(world);
    for (const spare of [0, 1, 2, 3, 4, 5, 6]) {
      page.quad.show('daily', 69 - spare);
      await page.guess(...misses(spare), ...quadWordsOn(69 - spare));
    }
    expect(guessesOn(page)).toHaveLength(9);
    const next = await openQuad(world);
    expect(next.stats('daily')).toMatchObject({ wins: [1, 1, 1, 1, 1, 1], losses: 1, streak: 1 });
    expect(Object.keys(await world.dump()).flatMap(firstRelease.kindsOf)).toEqual([]);
  });

  test('has a streak, which a missed day ends and the archive does not mend', async () => {
    const world = createWorld();
    for (const [day, date] of [
      [69, 10],
      [70, 11],
      [72, 13],
    ])
      await (await later(world, `2026-03-${date}T09:00`)).guess(...misses(5), ...quadWordsOn(day));
    const page = await openQuad(world);
    page.quad.show('daily', 71);
    await page.guess(...quadWordsOn(71));
    expect(page.stats('daily')).toMatchObject({
      wins: [1, 0, 0, 0, 0, 3],
      streak: 1,
      bestStreak: 2,
    });
    expect(playedIn((await world.open()).stats('daily'))).toBe(0);
  });

  test('that is begun before midnight and won after it counts for its day', async () => {
    const world = createWorld({}, '2026-03-10T23:58');
    const [first, ...rest] = quadWordsOn(69);
    await (await openQuad(world)).guess(first);
    const page = await later(world, '2026-03-11T00:03');
    await page.guess(...rest);
    expect([where(page), page.stats('daily').streak]).toEqual(['daily 69', 1]);
  });

  test('is lost by Reveal, and practice changes no result', async () => {
    const page = await openQuad(createWorld());
    page.quad.reveal();
    await page.guess(...quadWordsOn(69));
    page.quad.replay();
    await page.guess(...quadWordsOn(69));
    expect([page.quad.slot.value, page.quad.isOver.value]).toEqual(['practice', true]);
    expect([page.stats('daily').losses, playedIn(page.stats('daily'))]).toEqual([1, 1]);
  });

  test('has its own words and stats in each language', async () => {
    const [world, language] = [createWorld(), languageOf('de')];
    const page = await openQuad(world, { language });
    await page.guess('größe', ...(await loadQuadWords(language)).dailySecret(69).split(' '));
    expect(page.stats('daily').wins[1]).toBe(1);
    expect(guessesOn(await openQuad(world))).toBeUndefined();
  });

  test('whose results are damaged has them worked out again', async () => {
    const world = createWorld();
    await (await openQuad(world)).guess(...misses(4), ...quadWordsOn(69));
    const broken = createWorld({ ...(await world.dump()), 'quad-en-results.1.2026': '?' });
    expect((await openQuad(broken)).stats('daily').wins).toEqual([0, 0, 0, 0, 1, 0]);
  });
});

describe('Unlimited', () => {
  test('deals four new words each game, and has a streak of its own', async () => {
    const page = await openQuad(createWorld());
    const dealt = [];
    for (const _ of [1, 2, 3]) {
      page.quad.newGame();
      await page.guess('zzzzz');
      dealt.push(...page.quad.game.value.secret.split(' '));
      await page.guess(...dealt.slice(-4));
    }
    expect(new Set(dealt).size).toBe(12);
    expect(page.stats('unlimited')).toMatchObject({ wins: [0, 3, 0, 0, 0, 0], streak: 3 });
    expect(playedIn(page.stats('daily'))).toBe(0);
  });

  test('brings a left game back by Undo, and otherwise counts it as lost', async () => {
    const page = await openQuad(createWorld(unlimitedQuad(['crane'])));
    page.quad.newGame();
    page.quad.undo();
    expect(guessesOn(page)).toEqual(['crane']);
    page.quad.newGame();
    await page.guess('zzzzz');
    expect(page.stats('unlimited').losses).toBe(1);
  });

  test('ignores Wordle’s length and rules, and shares “real words only”', async () => {
    const settings = {
      ...STRICT,
      ...setting('length', 7),
      ...setting('evasive', true),
      ...setting('realWordsOnly', true),
    };
    const page = await openQuad(createWorld({ ...unlimitedQuad(), ...settings }));
    await page.guess('crank', 'fuzzy', 'zzzzz');
    expect(page.quad.game.value).toMatchObject({ guesses: ['crank', 'fuzzy'], hard: false });
    expect(page.message()).toContain('ZZZZZ');
  });

  test('on a site’s words deals those, and takes them as real', async () => {
    const own = ['zzzza', 'zzzzb', 'zzzzc', 'zzzzd'];
    const page = await openQuad(createWorld(setting('realWordsOnly', true)), { own });
    page.quad.newGame();
    await page.guess(...own);
    expect(page.stats('unlimited').wins[0]).toBe(1);
  });
});

describe('several pages', () => {
  test('a reload keeps the guesses and the letters, apart from Wordle’s', async () => {
    const world = createWorld(unlimitedQuad());
    await (await openQuad(world)).guess('lemon', 'ma');
    const wordle = await world.open();
    const page = await quadOn(wordle);
    expect([guessesOn(page), page.quad.letters.value, wordle.board()]).toEqual([
      ['lemon'],
      'ma',
      [],
    ]);
  });

  test('two guesses made at once both stand, and the game is counted once', async () => {
    const world = createWorld(unlimitedQuad(FOUR.slice(2)));
    const pages = [await openQuad(world), await openQuad(world)];
    await Promise.all(pages.map((page, at) => page.guess(FOUR[at])));
    for (const page of pages) expect(page.stats('unlimited').wins).toEqual([1, 0, 0, 0, 0, 0]);
  });

  test('a ninth guess on a page that is behind makes no tenth', async () => {
    const world = createWorld(unlimitedQuad([...MISSES.slice(1), ...FOUR.slice(1)]));
    const deaf = await openQuad(world, {}, { store: { ...world.store, watch: () => () => {} } });
    await (await openQuad(world)).guess('toast');
    await wait(10);
    await deaf.guess('crane');
    expect([guessesOn(deaf).at(-1), deaf.stats('unlimited').losses]).toEqual(['toast', 1]);
  });
});

test('the events have each board’s colours, and the words only at the end', async () => {
  const page = await openQuad(createWorld(unlimitedQuad()));
  const events = [];
  const stop = reportQuad(page.quad, {}, (type, detail) => events.push({ type, ...detail }));
  for (const word of FOUR) await page.guess(word);
  stop();
  expect(events.map(({ type }) => type).join(' ')).toBe('ready guess guess guess guess end');
  expect(events[2]).toMatchObject({ guess: 'lemon', row: 2, solved: [true, true, false, false] });
  expect(events[2].evaluations.map((row) => row?.[0] ?? row)).toEqual([
    null,
    'correct',
    'absent',
    'present',
  ]);
  expect(JSON.stringify(events.slice(0, 4))).not.toContain('tulip');
  expect(events[5]).toMatchObject({ won: true, guesses: FOUR, secrets: FOUR, revealed: false });
});
