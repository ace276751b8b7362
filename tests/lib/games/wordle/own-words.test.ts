import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { wordle as definition } from '../../../../lib/games/wordle/index.ts';
import { ownListOf } from '../../../../lib/games/wordle/model/own-words.ts';
import { createWordle } from '../../../../lib/games/wordle/model/play.ts';
import { wordleRecords } from '../../../../lib/games/wordle/records/index.ts';
import { ownRecords } from '../../../../lib/games/wordle/records/own-records.ts';
import { hintsOf } from '../../../../lib/games/wordle/rules/coach/hints.ts';
import { readOwnWords } from '../../../../lib/games/wordle/rules/own-words.ts';
import { newGame } from '../../../../lib/guessing/game.ts';
import { createAppModel } from '../../../../lib/models/app.ts';
import { createRegistry, damagedKeys } from '../../../../lib/storage/registry.ts';
import first from '../../../fixtures/local-1.json';
import frozen from '../../../fixtures/local-own-words-2.json';
import byWord from '../../../fixtures/local-own-words-3.json';
import { game, MISSES } from '../../../support/games.ts';
import { createWorld, drive, loaded } from '../../../support/world.ts';

/** A Monday. */
const START = '2027-01-04';
const on = (date) => vi.setSystemTime(new Date(`2027-01-${date}T09:00`));

/** A pupil's browser. Each visit closes the one before. */
function createPupil(records = {}, time = `${START}T09:00`) {
  const world = createWorld(records, time);
  let close = () => {};
  onTestFinished(() => close());
  async function visit(words, attributes = {}, mode = 'daily') {
    close();
    const list = readOwnWords({ words, start: START, ...attributes });
    const game = { ...definition, loadRecords: async () => ownRecords };
    const app = createAppModel(
      world.environmentWith({ games: [game], embed: { mode, schedule: list.schedule } }),
    );
    app.recordStore.openGame(game);
    await loaded();
    const wordle = createWordle(app, { own: ownListOf(list), length: list.lengths[0] });
    close = () => [wordle.dispose, app.dispose].map((one) => one());
    wordle.loadWords();
    await loaded();
    return drive(app, () => wordle);
  }
  return { ...world, visit };
}

test('each day has its word’s length, and the streak passes over a weekend and the list’s end', async () => {
  const pupil = createPupil();
  const words = ['cat', 'neighborhood', 'because'];
  const visit = () =>
    pupil.visit(words.join(), {
      start: '2027-01-07',
      days: 'mon tue wed thu fri',
      'no-repeat': '',
    });
  const seen = [];
  for (const [date, word] of [
    ['07', 'cat'],
    ['08', 'neighborhood'],
    ['10'],
    ['11', 'because'],
    ['25'],
  ]) {
    on(date);
    const page = await visit();
    if (word) await page.guess(word);
    seen.push([page.wordle.length.value, page.wordle.isOver.value, page.stats('daily').streak]);
  }
  expect(seen).toEqual([
    [3, true, 1],
    [12, true, 2],
    [12, true, 2],
    [7, true, 3],
    [7, true, 3],
  ]);
  expect(damagedKeys(createRegistry([wordleRecords]), await pupil.dump())).toEqual([]);
});

test('a school day that is missed ends the streak', async () => {
  const pupil = createPupil();
  const visit = () => pupil.visit('cat', { days: 'mon wed fri' });
  await (await visit()).guess('cat');
  on('07');
  expect((await visit()).stats('daily').streak).toBe(0);
});

test('a finished day stays as it was, whatever is done to the list', async () => {
  const pupil = createPupil();
  await (await pupil.visit('schoel cat dog')).guess('schoel');
  on('05');
  await (await pupil.visit('school cat dog')).guess('cat');
  const page = await pupil.visit('cat horse');
  expect([page.board(), page.stats('daily').streak]).toEqual([['cat GGG'], 2]);
});

test.each([
  ['daily', 'school', ['chosen'], ['chosen YYYY..', 'school GGGGGG']],
  ['unlimited', 'school', ['chosen'], ['chosen YYYY..', 'school GGGGGG']],
  ['daily', 'school', ['school', 'chosen'], ['school GGGGGG']],
  ['daily', 'school', ['school', ...Array(5).fill('chosen')], ['school GGGGGG']],
  ['daily', 'schools', ['chosen'], ['schools GGGGGGG']],
])(
  'in %s, a correction to %s reaches a game with the guesses %j',
  async (mode, word, guesses, board) => {
    const pupil = createPupil();
    await (await pupil.visit('schoel', {}, mode)).guess(...guesses);
    const page = await pupil.visit(word, {}, mode);
    await page.guess(word);
    expect([page.board(), page.stats(mode, word.length).streak]).toEqual([board, 1]);
  },
);

test('the old list does not undo a correction', async () => {
  const pupil = createPupil();
  await (await pupil.visit('becuse')).guess('chosen');
  await (await pupil.visit('because')).guess('brought');
  await pupil.visit('becuse');
  expect((await pupil.visit('because')).wordle.game.value).toMatchObject({
    secret: 'because',
    guesses: ['brought'],
  });
});

test('a game whose word has only moved in the list is played to its end', async () => {
  const pupil = createPupil({}, '2027-01-08T09:00');
  await (await pupil.visit('planet galaxy nebula')).guess('gravel');
  const page = await pupil.visit('planet galaxy nebula meteor');
  expect(page.wordle.game.value).toMatchObject({ secret: 'galaxy', guesses: ['gravel'] });
});

test('Unlimited deals a mixed list ahead, each word once, and Undo still works', async () => {
  const page = await createPupil().visit('cat planet neighborhood', {}, 'unlimited');
  const lengths = [];
  for (const _ of [1, 2, 3]) {
    lengths.push(page.wordle.length.value);
    await page.guess('z'.repeat(page.wordle.length.value));
    page.wordle.newGame();
    await loaded();
  }
  expect(lengths.toSorted((a, b) => a - b)).toEqual([3, 6, 12]);
  page.wordle.undo();
  await loaded();
  expect(page.wordle.game.value.guesses).toEqual(['z'.repeat(lengths[2])]);
});

test('with no dictionary for a length, any guess is a word, and no hint counts words', async () => {
  const page = await createPupil().visit('cat');
  page.wordle.settings.realWordsOnly.set(true);
  await page.guess('dog');
  expect(page.board()).toEqual(['dog ...']);
  expect(hintsOf(newGame('cat', false), {}).next.step).toBe('letter');
});

test('what was played in version 1 goes on, and its records are left as they are', async () => {
  const pupil = createPupil(first, '2026-03-10T09:00');
  const daily = await pupil.visit('scare cat', { start: '' });
  expect(daily.board().map((row) => row.split(' ')[0])).toEqual(['toast', 'fuzzy', 'ri']);
  daily.wordle.clear();
  await daily.guess('scare');
  expect(daily.stats('daily').streak).toBe(33);
  const unlimited = await pupil.visit('crane', { start: '' }, 'unlimited');
  unlimited.wordle.undo();
  await unlimited.guess('crane');
  expect(unlimited.stats('unlimited', 5)).toMatchObject({ streak: 3, wins: [0, 2, 2, 3, 0, 0] });
  expect((await pupil.dump())['wordle-unlimited.1']).toEqual(first['wordle-unlimited.1']);
});

test('records of version 2 open whole, with the moves that were waiting', async () => {
  const pupil = createPupil(frozen, '2027-01-05T09:00');
  const daily = await pupil.visit('cat neighborhood');
  expect([daily.board(), daily.stats('daily').streak]).toEqual([
    ['abcdefghijkl .Y.YY.YYY...', 'neigh'],
    1,
  ]);
  const unlimited = await pupil.visit('cat neighborhood', {}, 'unlimited');
  expect([unlimited.board(), unlimited.stats('unlimited', 12).wins[0]]).toEqual([['act YYG'], 1]);
  expect(
    Object.keys(await pupil.dump()).filter((key) => /aside|move|deal|correction/.test(key)),
  ).toEqual([]);
});

test('records of version 3 open whole, on each version of the list', async () => {
  const pupil = createPupil(byWord);
  const boards = [];
  for (const words of ['melon', 'peach']) boards.push((await pupil.visit(words)).board());
  expect(boards).toEqual([['lemon YGYGG'], ['lemon .G...', 'beach .GGGG']]);
});

describe('a list whose word for today has changed', () => {
  const [OLD, NEW] = ['peach apple', 'melon apple'];

  test('plays the new word again after a look at the old link', async () => {
    const pupil = createPupil();
    await (await pupil.visit(NEW)).guess('lemon');
    const stored = await pupil.dump();
    await pupil.visit(OLD);
    expect(await pupil.dump()).toEqual(stored);
    expect((await pupil.visit(NEW)).board()).toEqual(['lemon YGYGG']);
  });

  test('keeps each link’s game when both are played', async () => {
    const pupil = createPupil();
    await (await pupil.visit('melon peach')).guess('lemon');
    await (await pupil.visit(OLD)).guess('beach');
    const page = await pupil.visit('melon peach');
    await page.guess('melon');
    expect([page.board(), page.stats('daily').streak]).toEqual([['lemon YGYGG', 'melon GGGGG'], 1]);
  });

  test('is not won by a look at the old link, whose word happened to be guessed', async () => {
    const pupil = createPupil();
    await (await pupil.visit(NEW)).guess('peach');
    expect((await pupil.visit(OLD)).stats('daily').streak).toBe(0);
    expect((await pupil.visit(NEW)).board()).toEqual(['peach .G...']);
  });

  test('goes on as practice once the day is decided on the old link', async () => {
    const pupil = createPupil();
    await (await pupil.visit(NEW)).guess('lemon');
    await (await pupil.visit(OLD)).guess(...MISSES);
    const page = await pupil.visit(NEW);
    await page.guess('melon');
    expect([page.board(), page.wordle.slot.value]).toEqual([
      ['lemon YGYGG', 'melon GGGGG'],
      'practice',
    ]);
    expect(page.stats('daily')).toMatchObject({ losses: 1, streak: 0 });
  });

  test('plays the new word where an earlier release had put the old one in its place', async () => {
    const pupil = createPupil({
      'wordle-games.2.2027-01': { 369: game('peach', ['lemon'], { begunOn: 369 }) },
      'wordle-corrected.1': ['melon'],
    });
    expect((await pupil.visit(NEW)).board()).toEqual(['lemon YGYGG']);
  });

  test('loses nothing to the link from before it was extended', async () => {
    const pupil = createPupil({}, '2027-01-06T09:00');
    const visit = (words) => pupil.visit(words, { 'no-repeat': '' });
    await (await visit('cat dog planet')).guess('plants');
    await visit('cat dog');
    expect((await visit('cat dog planet')).board()).toEqual(['plants GGGGY.']);
  });
});

test.each([
  ['light night planet', 'night planet'],
  ['light planet', 'night planet'],
  ['cat planet', 'bat planet'],
  ['pluto planet', 'plume planet'],
  ['saturn planet', 'nature planet'],
])('a day lost on “%s” stays lost on “%s”', async (before, after) => {
  const pupil = createPupil();
  const [word] = after.split(' ');
  await (await pupil.visit(before)).guess(...Array(6).fill(word));
  const page = await pupil.visit(after);
  expect(page.stats('daily')).toMatchObject({ losses: 1, streak: 0 });
  expect(page.wordle.game.value.secret).toBe(before.split(' ')[0]);
});

test('a name that looks like a misspelling of the older word is played again after a look at the old link', async () => {
  const pupil = createPupil();
  await (await pupil.visit('shrek apple')).guess('lemon');
  await pupil.visit('shred apple');
  const page = await pupil.visit('shrek apple');
  await page.guess('shrek');
  expect([page.board(), page.stats('daily').streak]).toEqual([['lemon .Y...', 'shrek GGGGG'], 1]);
});

test('a loss that a correction cannot change is left alone, with nothing said or written', async () => {
  const pupil = createPupil();
  await (await pupil.visit('schol')).guess(...MISSES);
  const stored = await pupil.dump();
  const page = await pupil.visit('school');
  expect([page.wordle.wordChange.value, await pupil.dump()]).toEqual([undefined, stored]);
});

test('a day lost to a long misspelling is put right', async () => {
  const pupil = createPupil();
  await (await pupil.visit('neighborhoad')).guess(...Array(6).fill('neighborhood'));
  expect((await pupil.visit('neighborhood')).stats('daily')).toMatchObject({
    losses: 0,
    streak: 1,
  });
});

test('in Unlimited an old link changes no game in play, and the new one deals its own words', async () => {
  const pupil = createPupil();
  const visit = (words) => pupil.visit(words, {}, 'unlimited');
  await visit('cat planet');
  const page = await visit('cart planets');
  const { secret } = page.wordle.game.value;
  await page.guess('z'.repeat(secret.length));
  await visit('cat planet');
  expect(['cart', 'planets']).toContain(secret);
  expect((await visit('cart planets')).wordle.game.value).toMatchObject({
    secret,
    guesses: [expect.any(String)],
  });
});

test.each(['daily', 'unlimited'])(
  'an older revision’s real word corrects no name in %s',
  async (mode) => {
    const pupil = createPupil();
    const visit = (word, revision) => pupil.visit(word, { revision }, mode);
    await (await visit('shrek', '2')).guess('shred');
    await visit('shred', '1');
    const page = await visit('shrek', '2');
    expect([page.wordle.game.value.secret, page.stats(mode).streak]).toEqual(['shrek', 0]);
  },
);
